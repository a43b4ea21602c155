"""What a contract scores. Rubber and duplicate bridge share all but the bonuses for games and part scores."""

from bisect import bisect_right

from sidedeck_bridge.rules.auction import Contract

GAME = 100
_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _trick_value(strain: str) -> int:
    return 20 if strain in ("C", "D") else 30


def trick_points(contract: Contract) -> int:
    """For the tricks bid and made: what counts towards game."""
    plain = contract.level * _trick_value(contract.strain) + (10 if contract.strain == "NT" else 0)
    return plain << contract.doubled


def overtrick_points(contract: Contract, over: int, vulnerable: bool) -> int:
    if contract.doubled:
        return over * contract.doubled * (200 if vulnerable else 100)
    return over * _trick_value(contract.strain)


def insult_points(contract: Contract) -> int:
    """For making a doubled or redoubled contract."""
    return 50 * contract.doubled


def slam_points(contract: Contract, vulnerable: bool) -> int:
    return {6: (500, 750), 7: (1000, 1500)}.get(contract.level, (0, 0))[vulnerable]


def penalty_points(contract: Contract, down: int, vulnerable: bool) -> int:
    if not contract.doubled:
        return down * (100 if vulnerable else 50)
    doubled = 300 * down - 100 if vulnerable else max(200 * down - 100, 300 * down - 400)
    return doubled * contract.doubled


def duplicate_score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """Declarer's score for taking `tricks`: negative if the contract fails."""
    return contract_value(contract, tricks, vulnerable, partscore=0)


def contract_value(contract: Contract, tricks: int, vulnerable: bool, partscore: int) -> int:
    """What a result is worth to declarer: its duplicate score, counting a part score towards game."""
    over = tricks - contract.target
    if over < 0:
        return -penalty_points(contract, -over, vulnerable)
    below = trick_points(contract)
    bonus = 50 if partscore + below < GAME else 500 if vulnerable else 300
    extras = overtrick_points(contract, over, vulnerable) + insult_points(contract)
    return below + bonus + extras + slam_points(contract, vulnerable)


def imps(difference: int) -> int:
    """International match points for a difference in score, with its sign."""
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won
