"""What is laid over the table: the choice of tables, the chart, the drills and the statistics."""
