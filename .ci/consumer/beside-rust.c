/* maze links beside another Rust static library, which can still unwind. */
#include <stdbool.h>

#include "maze.h"

bool neighbour_catches_a_panic(void);

int main(void) { return !neighbour_catches_a_panic() || maze_version()[0] == '\0'; }
