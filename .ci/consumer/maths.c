/* Linking maze leaves a program the C library's maths: Rust's sqrt would not set errno. */
#include <errno.h>
#include <math.h>

#include "maze.h"

int main(void) {
  volatile double root = -27;
  errno = 0;
  root = sqrt(root);
#ifdef __GLIBC__
  if (errno != EDOM) return 1;
#endif
  return !isnan(root) || maze_version()[0] == '\0';
}
