/* Checks that count their failures, and go on. */
#include <stdio.h>

static int failures;

#define EXPECT(condition) \
  ((condition) ? (void)0 : (void)(failures++, printf("line %d: %s\n", __LINE__, #condition)))
#define OK(call) EXPECT((call) == MAZE_OK)
#define REFUSED(error, call) EXPECT((call) == MAZE_ERROR_##error)
#define FINISH() (printf("%d failed\n", failures), failures != 0)
