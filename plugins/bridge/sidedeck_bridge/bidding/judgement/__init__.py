"""Choosing among the calls that are true of a hand, for many hands at once, with numpy.

measures, options                           each hand's true calls, and which is the textbook's
position_facts, features, contract_values   those calls as numbers, for the network
network                                     what each is worth, in IMPs
sampling, simulation, tricks, scoring       close calls tried out on imagined deals
"""
