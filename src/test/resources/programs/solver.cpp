// Breadth-first search as a student might write it. It takes a tile an argument, 0 for the blank.
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <string>

int main(int argc, char **argv) {
  if (argc != 11) return std::puts("usage: solver ALGORITHM TILE...");
  std::string start, goal = "123456780";
  for (int i = 2; i < argc; i++) start += argv[i];
  start.at(start.find('0'));
  std::map<std::string, std::string> paths{{start, start}};
  for (std::deque<std::string> queue{start}; !queue.empty(); queue.pop_front()) {
    std::string board = queue.front(), path = paths[board];
    if (board == goal) {
      for (size_t i = 0; i < path.size(); i++) std::printf("%c%c", path[i], i % 3 == 2 ? '\n' : ' ');
      std::printf("moves = %zu\nstates enqueued = %zu\n", path.size() / 9 - 1, paths.size());
      return 0;
    }
    int blank = board.find('0');
    for (int other = 0; other < 9 && path.size() / 9 <= 10; other++) {
      if (std::abs(other / 3 - blank / 3) + std::abs(other % 3 - blank % 3) != 1) continue;
      std::string next = board;
      std::swap(next[blank], next[other]);
      if (paths.emplace(next, path + next).second) queue.push_back(next);
    }
  }
  std::puts("FAILURE");
}
