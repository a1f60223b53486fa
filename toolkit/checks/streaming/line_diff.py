"""Galaxy's count of differing lines, in time that grows only with the files' length and the differences allowed.

The count is that of difflib, whose diff is not always the shortest. So this finds the very blocks that difflib does.
"""

from difflib import Match, SequenceMatcher

_FEW_REPEATS = 8


def differs_by_more(expected: list[str], found: list[str], allowed: int) -> bool:
    # Galaxy takes a removed line that starts with `--`, or an added one with `++`, for the diff's header.
    uncounted = sum(line.startswith("--") for line in expected) + sum(line.startswith("++") for line in found)
    matcher = SequenceMatcher(None, expected, found)
    places: dict[str, list[int]] = vars(matcher)["b2j"]  # it leaves out the most common lines
    has_repeats = sum(len(places.get(line, ())) for line in expected) > _FEW_REPEATS * len(expected)
    pending, count, blocks = [(0, len(expected), 0, len(found))], 0, 0
    while pending:
        a_start, a_end, b_start, b_end = span = pending.pop()
        if a_start == a_end or b_start == b_end:
            a = b = size = 0
        elif has_repeats:
            a, b, size = _longest_match(expected, found, places, span)
        else:
            a, b, size = matcher.find_longest_match(*span)
        if size:
            blocks += 1
            pending += [(a_start, a, b_start, b), (a + size, a_end, b + size, b_end)]
        else:
            count += sum(not line.startswith("--") for line in expected[a_start:a_end])
            count += sum(not line.startswith("++") for line in found[b_start:b_end])
        if count > allowed or blocks - 1 > allowed + uncounted:  # between any two blocks, a line differs
            return True
    return False


def _longest_match(
    one: list[str], other: list[str], places: dict[str, list[int]], span: tuple[int, int, int, int]
) -> Match:
    """As `find_longest_match`, which tries each pair of equal lines."""
    a_start, a_end, b_start, b_end = span
    moves, links, lengths, ends = _suffix_automaton(other, b_start, b_end)
    a, b, size, state, length = a_start, b_start, 0, 0, 0
    for position in range(a_start, a_end):
        if (line := one[position]) not in places:
            state = length = 0
            continue
        while state and line not in moves[state]:
            state = links[state]
            length = lengths[state]
        if line in moves[state]:
            state, length = moves[state][line], length + 1
        if length > size:
            a, b, size = position + 1 - length, ends[state] + 1 - length, length
    while a > a_start and b > b_start and one[a - 1] == other[b - 1]:
        a, b, size = a - 1, b - 1, size + 1
    while a + size < a_end and b + size < b_end and one[a + size] == other[b + size]:
        size += 1
    return Match(a, b, size)


def _suffix_automaton(
    lines: list[str], start: int, end: int
) -> tuple[list[dict[str, int]], list[int], list[int], list[int]]:
    """For each state: its moves, its suffix link, the length of its longest run of lines, and where that first ends."""
    moves: list[dict[str, int]] = [{}]
    links, lengths, ends, last = [-1], [0], [-1], 0

    def add(own: dict[str, int], link: int, length: int, first_end: int) -> int:
        moves.append(own)
        links.append(link)
        lengths.append(length)
        ends.append(first_end)
        return len(moves) - 1

    for position in range(start, end):
        line, state = lines[position], last
        last = add({}, 0, lengths[last] + 1, position)
        while state >= 0 and line not in moves[state]:
            moves[state][line] = last
            state = links[state]
        if state < 0:
            continue
        links[last] = known = moves[state][line]
        if lengths[known] > lengths[state] + 1:
            links[last] = links[known] = clone = add(dict(moves[known]), links[known], lengths[state] + 1, ends[known])
            while state >= 0 and moves[state].get(line) == known:
                moves[state][line] = clone
                state = links[state]
    return moves, links, lengths, ends
