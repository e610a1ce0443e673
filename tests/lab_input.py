"""Typing and clicking in a widget that a real browser shows."""


def enter(widget, text, box="Guess"):
    widget.get_by_label(box, exact=True).fill(text)
    widget.get_by_label(box, exact=True).press("Enter")


def click(widget, name):
    widget.get_by_role("button", name=name, exact=True).first.click()


def tile(widget, row, position, colour):
    return widget.locator(f'[data-value="{row} {position}"][data-colour="{colour}"]')


def expect(element):
    from playwright.sync_api import expect

    return expect(element)


def rows(widget):
    return widget.locator(".wg-board .wg-row:has([data-colour])")


def double_click(lab, element, gap, last=400):
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    for count in 1, 2:
        lab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        lab.page.mouse.down(click_count=count)
        lab.page.mouse.up(click_count=count)
        lab.page.wait_for_timeout(gap if count == 1 else last)
