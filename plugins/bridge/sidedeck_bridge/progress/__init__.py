"""Every hand that the person has played, and what can be learned from them.

log        the file that keeps them
losses     where one hand's points went, in a helper process
trend      the figures for the Progress sheet, in a helper process
"""
