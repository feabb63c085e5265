// A trial that only waits, so that hundreds can run side by side on one machine.
//   sleeper MILLISECONDS SEED
// Building it with another -DEDIT stands for an edit.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int argc, char **argv) {
  if (argc != 3) {
    return 2;
  }
  usleep(1000 * atoi(argv[1]));
  printf("Score = %d\n", atoi(argv[2]) % 1000 + EDIT);
  return 0;
}
