/* Deepening search as a student might write it. It takes a tile an argument, 0 for the blank. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define CUTOFF 10

char path[CUTOFF + 1][10];
long count = 1;

int search(int depth, int limit) {
  if (depth == limit) return strcmp(path[depth], "123456780") == 0;
  int blank = strchr(path[depth], '0') - path[depth];
  for (int other = 0; other < 9; other++) {
    if (abs(other / 3 - blank / 3) + abs(other % 3 - blank % 3) != 1) continue;
    strcpy(path[depth + 1], path[depth]);
    path[depth + 1][blank] = path[depth][other];
    path[depth + 1][other] = '0';
    count++;
    if (search(depth + 1, limit)) return 1;
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc != 11) return puts("usage: solver ALGORITHM TILE...");
  for (int i = 0; i < 9; i++) path[0][i] = argv[i + 2][0];
  if (!strchr(path[0], '0')) return 1;
  for (int limit = 0; limit <= CUTOFF; limit++) {
    if (!search(0, limit)) continue;
    for (int i = 0; i < 9 * limit + 9; i++) printf("%c%c", path[i / 9][i % 9], i % 3 == 2 ? '\n' : ' ');
    printf("moves = %d\nstates enqueued = %ld\n", limit, count);
    return 0;
  }
  puts("FAILURE");
  return 0;
}
