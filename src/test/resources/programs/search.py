"""A right answer to the assignment, written as a student might. Tests add a way to call it."""
import heapq
import sys

GOAL = tuple("12345678*")
CUTOFF = 10


def successors(board):
    blank = board.index("*")
    for other in (blank + 1, blank + 3, blank - 1, blank - 3):
        if 0 <= other < 9 and (other // 3 == blank // 3 or other % 3 == blank % 3):
            moved = list(board)
            moved[blank], moved[other] = moved[other], "*"
            yield tuple(moved)


def misplaced(board):
    return sum(tile != "*" and tile != home for tile, home in zip(board, GOAL))


def manhattan(board):
    homes = [(cell, GOAL.index(tile)) for cell, tile in enumerate(board) if tile != "*"]
    return sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in homes)


def best_first(start, h):
    frontier, best, count = [(0, 0, [start])], {start: 0}, 1
    while frontier:
        path = heapq.heappop(frontier)[2]
        if path[-1] == GOAL:
            return path, count
        for board in successors(path[-1]):
            if len(path) < best.get(board, CUTOFF + 1):
                best[board] = len(path)
                count += 1
                heapq.heappush(frontier, (len(path) + h(board), count, path + [board]))
    return None, count


def depth_first(start, limits):
    count = 0
    for limit in limits:
        stack = [[start]]
        while stack:
            path = stack.pop()
            count += 1
            if path[-1] == GOAL:
                return path, count
            if len(path) <= limit:
                stack += [path + [board] for board in successors(path[-1]) if board not in path]
    return None, count


SEARCHES = {
    "bfs": lambda start: best_first(start, lambda board: 0),
    "dfs": lambda start: depth_first(start, [CUTOFF]),
    "ids": lambda start: depth_first(start, range(CUTOFF + 1)),
    "astar1": lambda start: best_first(start, misplaced),
    "astar2": lambda start: best_first(start, manhattan),
}


def solve(algorithm, tiles):
    if sorted(tiles) != sorted(GOAL):
        raise ValueError("not a board")
    path, count = SEARCHES[algorithm](tuple(tiles))
    if path is None:
        print("Goal not found within the depth limit.")
        return
    for board in path:
        for row in range(0, 9, 3):
            print(*board[row : row + 3])
        print()
    print("Number of moves =", len(path) - 1)
    print("Number of states enqueued =", count)

