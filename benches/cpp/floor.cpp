// The least that a contest program can take: one that does nothing or, with -DREAD, one that only
// has its input copied to it.
#include <unistd.h>

int main() {
#ifdef READ
  static char buffer[1 << 16];
  while (read(STDIN_FILENO, buffer, sizeof buffer) > 0) {
  }
#endif
}
