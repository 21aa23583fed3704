def test_a_sheet_before_sign_in_does_not_take_the_banner_with_it(world, browser):
    browser.start(world.serve())
    browser.open("onboarding")
    browser.fill("username", "newcomer")
    browser.fill("email", "new@example.com")
    browser.fill("password", "violet-harbour-91")
    browser.press("register")
    assert browser.js("return document.querySelectorAll('.brand').length") == 1
    browser.press("start-over")
    assert browser.js("return document.querySelectorAll('.brand').length") == 0
