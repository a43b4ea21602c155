"""Choosing among the calls that are true of a hand, for many hands at once, with numpy.

measures, options                           each hand's true calls, and which is the textbook's
position_facts, features, contract_values   those calls as numbers, for the network
network                                     what each is worth, in IMPs
fit, sampling                               how well a hand fits a call; deals that fit an auction
simulation, tricks, scoring                 close calls tried out on those deals
"""
