from sidedeck import Sheet
from sidedeck_bridge.screen.widgets.rows import Column, Rows


def test_the_wheel_scrolls_a_list_and_a_key_brings_back_the_chosen_row(window):
    player, rows = window(seed=1), Rows(10)

    class Listed(Sheet):
        def draw(self, table):
            rows.draw(table, 100, 100, 4, [Column("", 200)], lambda index: [f"Row {index}"])

    def after(*keys):
        player.press(*keys)
        return "".join(line[-1] for line in player.text.splitlines() if line.startswith("Row ")), rows.chosen

    player.host.run(lambda: player.screen.show(Listed()))
    assert after("WheelDown") == ("3456", 0)
    assert after("WheelDown", "WheelDown", "WheelUp") == ("3456", 0)
    assert after("Up") == ("0123", 0)
    assert after("End") == ("6789", 9)
