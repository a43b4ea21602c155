"""What is laid over the table: the choice of tables, the chart, drills, history and statistics."""
