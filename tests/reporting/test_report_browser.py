"""The report in Chromium, with a real mouse and keyboard. Every address in these tests is a server of their own."""

import json
import shutil

import pytest

from scripts.browser import Tab, chromium, find_chromium
from tests.support.project import Project
from tests.support.reports import POLISH, STORED, add_verified_task, edit_json, scored_task, step, write_run
from tests.support.server import serving_folder

pytestmark = [pytest.mark.xdist_group("chromium"), pytest.mark.lengthy]
BY_STATUS = [POLISH, "mapping", "large", "task-9", "task-10", "lost", "broken"]
RATIOS = """(() => {
  const colour = (text) => text.match(/[\\d.]+/g).map(Number);
  const light = (rgb) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
    const c = rgb[i] / 255;
    return sum + weight * (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
  }, 0.05);
  const behind = (e) => {
    const own = colour(getComputedStyle(e).backgroundColor);
    return own.length === 3 ? own : behind(e.parentElement);
  };
  const hasText = (e) => e.checkVisibility() && [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
  return [...document.body.querySelectorAll("*")].filter(hasText).map((e) => {
    const style = getComputedStyle(e);
    const pair = [light(colour(e instanceof SVGElement ? style.fill : style.color)), light(behind(e))];
    return [Math.max(...pair) / Math.min(...pair), e.outerHTML.slice(0, 80)];
  });
})()"""


@pytest.fixture(scope="module")
def browser():
    program = find_chromium() or pytest.skip("it needs Chromium, and there is no `chromium` on PATH")
    with chromium(program) as started:
        yield started


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory, store):
    project = Project(tmp_path_factory.mktemp("report"), store)
    project.toolkit("init", "--task", "mapping")
    add_verified_task(project)
    # With its lock of recipe 1, mapping shares a layer with that task.
    shutil.copytree(STORED.with_name("1-three-sources"), project.root, dirs_exist_ok=True)
    edit_json(project, f"lockfiles/{POLISH}/receipts/upstream.json", lambda r: r["controls"][1].update(accepted=True))
    name = "Merge the MEASUREMENTS of whomever summed them, with many more words than fit"
    large = [step(f"s{n}", *{f"s{m}" for m in (n // 2, n - 7) if 0 <= m < n}, name=name[n % 30 :]) for n in range(60)]
    for task, steps, domain, difficulty in (
        ("large", large, "ecology", "expert"),
        ("lost", [step("a", tool="qqqq")], "ecology", "easy"),
    ):
        metadata = {"domain": domain, "difficulty": difficulty}
        project.write(f"tasks/{task}/rubric.json", {"expected_steps": steps, "metadata": metadata})
    project.write("tasks/broken/rubric.json", "{")
    for task, answer in (("task-9", "a"), ("task-10", "ab")):
        write_run(project, task, scored_task(project, task), answer)
    project.toolkit("report", "runs", expect=2)
    return (project.root / "report.html").as_uri()


@pytest.fixture
def visit(browser):
    tabs = []

    def opened(address, **options):
        tabs.append(Tab(browser, **options))
        tabs[-1].go(address)
        return tabs[-1]

    yield opened
    for tab in tabs:
        tab.close()
    assert not [error for tab in tabs for error in tab.events("Runtime.exceptionThrown")]


def shown(tab):
    return list(filter(None, tab.each(".task .name b", "e.checkVisibility() && e.textContent")))


def open_everything(tab):
    tab.each("details", "e.open = true")


def settle(tab):
    tab.value("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_search_and_filters_combine_and_reset(visit, page):
    tab = visit(page)
    assert shown(tab) == BY_STATUS
    tab.press("/", *"RACON long")
    assert (shown(tab), tab.each("#shown")) == ([POLISH], ["1 of 7 tasks"])
    tab.press(*" zzz")
    assert (shown(tab), tab.each("#none", "e.checkVisibility()")) == ([], [True])
    tab.click("[type=reset]")
    assert (shown(tab), tab.each("#shown")) == (BY_STATUS, ["7 tasks"])
    tab.click("a[data-choice=ecology]")
    assert shown(tab) == ["large", "lost"]
    tab.each("[name=difficulty]", "e.focus()")
    tab.press("ArrowDown")
    assert shown(tab) == ["lost"]
    tab.click("[type=reset]")
    tab.click("[name=weak]")
    assert shown(tab) == [POLISH]


@pytest.mark.parametrize(
    ("key", "first", "second"),
    [
        ("name", ["broken", "large", "lost", "mapping", POLISH, "task-9", "task-10"], ["task-10", "task-9", POLISH]),
        ("status", ["broken", "lost", "large"], BY_STATUS),
        ("domain", ["large", "lost", POLISH, "mapping"], ["mapping", POLISH, "large", "lost"]),
        ("difficulty", ["lost", "mapping", POLISH, "large"], ["large", "mapping", POLISH, "lost"]),
        ("steps", ["large", "mapping", POLISH], ["lost", "task-9", "task-10", "mapping", POLISH, "large", "broken"]),
        ("size", ["mapping", POLISH, "broken"], [POLISH, "mapping", "broken"]),
        ("score", ["task-10", "task-9", "broken"], ["task-9", "task-10", "broken"]),
    ],
)
def test_a_heading_sorts_then_reverses_with_missing_values_last(visit, page, key, first, second):
    tab = visit(page)
    for expected in (first, second):
        tab.click(f"[data-sort={key}]")
        assert shown(tab)[: len(expected)] == expected


def test_the_address_keeps_the_view_and_nonsense_in_it_is_ignored(visit, page):
    tab = visit(page)
    tab.click("a[data-choice=resolved]")
    tab.click("[data-sort=score]")
    address = tab.value("location.href")
    assert address == f"{page}?status=resolved&sort=-score"
    assert shown(visit(address)) == ["task-10", "task-9", "large"]
    assert shown(visit(f"{page}?status=none&sort=%22]&weak=no#%")) == BY_STATUS


def test_a_link_opens_a_task_that_the_filter_hides(visit, page):
    tab = visit(f"{page}?benchmark=gtn#task-mapping")
    assert shown(tab) == tab.each(".task[open] .name b") == ["mapping"]
    tab.click(f"#task-mapping .image a[href='#task-{POLISH}']")
    settle(tab)
    assert tab.each(".task[open]:not([hidden]) .name b") == [POLISH, "mapping"]
    (top,) = tab.each(f".task:has(#task-{POLISH})", "e.getBoundingClientRect().top")
    assert 0 <= top < 100


def test_the_overview_opens_a_task(visit, page):
    tab = visit(f"{page}?status=verified")
    tab.click(".index a[href='#task-lost']")
    settle(tab)
    assert tab.each(".task[open]:not([hidden]) .name b") == ["lost"]


def test_the_keyboard_reaches_filters_headings_and_tasks(visit, page):
    tab = visit(page)
    tab.press("/", "Tab", "ArrowDown")
    assert shown(tab) == [POLISH]
    tab.press(*["Tab"] * 5, "Enter", "Tab", "Tab", "Enter")  # Reset, then the first heading
    assert shown(tab)[:2] == ["broken", "large"]
    tab.press(*["Tab"] * 11, "Enter")
    assert tab.each(".task[open] .name b") == ["broken"]
    assert tab.each(":focus", "getComputedStyle(e).outlineStyle") == ["solid"]


def test_open_all_opens_what_is_shown(visit, page):
    tab = visit(f"{page}?domain=ecology")
    tab.click("#unfold")
    assert tab.each(".task[open] .name b") == ["large", "lost"]
    tab.click("#unfold")
    assert tab.each(".task[open]") == []


def test_without_javascript_every_task_is_there_and_opens(visit, page):
    tab = visit(page, scripts=False)
    assert sorted(shown(tab)) == sorted(BY_STATUS)
    assert tab.each("#filters", "e.checkVisibility()") == [False]
    assert tab.each("#task-mapping .graph", "e.checkVisibility()") == [False]
    tab.click(".task:has(#task-mapping) > summary")
    assert tab.each("#task-mapping .graph", "e.checkVisibility()") == [True]
    assert visit(f"{page}#task-large", scripts=False).each(".task[open] .name b") == ["large"]


def test_sixty_steps_fit_the_page_and_their_names_fit_their_boxes(visit, page):
    tab = visit(f"{page}#task-large")
    assert tab.each("#task-large .canvas", "e.scrollWidth <= e.clientWidth") == [True]
    widths = tab.each("#task-large .step > rect", "e.getBoundingClientRect().width")
    assert len(widths) == 60
    assert min(widths) > 172 * 0.85
    assert max(tab.each("#task-large .step svg text", "e.getBBox().x + e.getBBox().width")) < 172


def test_pointing_at_a_step_picks_out_its_neighbours(visit, page):
    tab = visit(f"{page}#task-mapping")
    tab.point("#task-mapping [data-step='6'] > rect")
    settle(tab)
    assert tab.each("#task-mapping .step", "getComputedStyle(e).opacity === '1'") == [
        n in (4, 6, 7) for n in range(1, 9)
    ]


@pytest.mark.parametrize("width", [320, 768, 1024])
def test_nothing_is_wider_than_the_screen(visit, page, width):
    tab = visit(page, width=width)
    open_everything(tab)
    assert tab.value("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("dark", [False, True])
def test_all_text_has_contrast_in_light_and_dark(visit, page, dark):
    tab = visit(page, dark=dark)
    open_everything(tab)
    (red,) = tab.each("body", "Number(getComputedStyle(e).backgroundColor.match(/\\d+/)[0])")
    assert (red < 128) == dark
    ratio, where = min(tab.value(RATIOS))
    assert ratio >= 4.5, where


def test_hostile_text_stays_text_and_no_request_leaves_the_page(visit, project):
    requests = []
    with serving_folder(project.root, requests=requests) as server:

        def hostile(place):
            return (
                f"{place}\"'></title></svg></script></style><img src={server}/leak onerror=window.hit=1>"
                f"<script>window.hit=1</script><a href={server}/leak>{{{{7*7}}}}&lt;<!--"
            )

        places = ("id", "name", "tool", "label", "domain", "difficulty", "title", "origin", "why", "optional")
        places += ("omitted", "doc", "check", "failure", "control", "agent", "key", "date")
        t = {place: hostile(place) for place in places}
        steps = [step(t["id"], tool=t["tool"], name=t["name"]), step("b", t["id"], name="\u202eevil\x1b")]
        rubric = {"expected_steps": steps, "expected_artifacts": [{"label": t["label"], "file": "out.txt"}]}
        project.write("tasks/one/rubric.json", rubric | {"metadata": {key: t[key] for key in ("domain", "difficulty")}})
        spec = {"title": t["title"], "origin": t["origin"], "not_verified": f"`{t['why']}`"}
        spec |= {"optional_steps": {"b": t["optional"]}, "omitted_steps": {"b": t["omitted"]}}
        project.write("tasks/one/task.yml", spec)
        outputs = {t["label"]: {"asserts": [{"has_text": {"text": t["check"].replace("'", "")}}]}}
        project.write("tasks/one/cases.yml", [{"name": "one", "doc": t["doc"], "job": {}, "outputs": outputs}])
        project.write(f"tasks/{project.task('two')}/task.yml", {t["key"]: 1})
        project.task('<img src=x onerror="window.hit=1">')
        add_verified_task(project)
        control = {"output": "out", "control": t["control"], "accepted": True}
        changes = {"status": "failed", "failures": [t["failure"]], "controls": [control], "date": t["date"]}
        edit_json(project, f"lockfiles/{POLISH}/receipts/upstream.json", lambda receipt: receipt.update(changes))
        write_run(project, "<i>", "one", "wrong", agent=t["agent"])
        project.toolkit("report", "runs", expect=2)

        tab = visit(f"{server}/report.html")
        open_everything(tab)
        tab.click(".by-domain a[data-choice^=domain]")
        assert shown(tab) == ["one"]
        tab.click("[data-sort=domain]")
        settle(tab)
        text = tab.value("document.body.textContent")
        t["check"] = t["check"].replace("'", "")
        assert [place for place in places if t[place] not in text] == []
        assert "\\u202eevil\\x1b" in text
        assert tab.value("window.hit") is None
        assert tab.each("img, i, script, style", "e.localName") == ["style", "script"]
        assert tab.each("[src], [onerror], a:not([href^='#'])") == []
        asked = [each["request"]["url"] for each in tab.events("Network.requestWillBeSent")]
        assert [url for url in asked if url != "data:,"] == [f"{server}/report.html"]
        assert tab.events("Log.entryAdded") == []  # where a breach of the policy would be
    assert requests == ["/report.html"]


def test_the_policy_would_stop_what_got_past_the_escaping(visit, project):
    project.task("one")
    project.toolkit("report")
    requests = []
    with serving_folder(project.root, requests=requests) as server:
        slipped = f'<img src="{server}/image"><link rel="stylesheet" href="{server}/style"><script>hit = 1</script>'
        guarded = project.read("report.html").replace("<main>", f"<main>{slipped}")
        project.write("guarded.html", guarded)
        project.write("bare.html", guarded.replace("Content-Security-Policy", "none"))
        fetching = f"fetch({json.dumps(server + '/fetch')}).then(() => true, () => false)"
        tab = visit(f"{server}/guarded.html")
        assert (tab.value("window.hit"), tab.value(fetching), requests) == (None, False, ["/guarded.html"])
        tab = visit(f"{server}/bare.html")
        assert (tab.value("window.hit"), tab.value(fetching)) == (1, True)
        assert {"/image", "/style", "/fetch"} <= set(requests)
