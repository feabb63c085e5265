// A contest solver for Fanfold to run: it anneals a round trip through 200 cities.
//
//   cc -O2 -static -o solver solver.c -lm
//   ./solver SEED [HEAT [STEPS]] [< CITIES]
//
// The cities are lines of "x y" on standard input. Without any, the seed places them.
// It prints the trip on standard output, and its score on standard error.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { CITIES = 200, SIDE = 1000 };

static double x[CITIES], y[CITIES];
static int trip[CITIES], count;
static uint64_t state;

// A number from 0 up to 1, from the top bits of a linear congruential generator.
static double fraction(void) {
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (double)(state >> 11) / (double)(1ull << 53);
}

// The distance between the cities at two places of the trip.
static double leg(int from, int to) {
  int a = trip[from % count], b = trip[to % count];
  return sqrt((x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b]));
}

static void place_cities(void) {
  while (!isatty(STDIN_FILENO) && count < CITIES && scanf("%lf %lf", &x[count], &y[count]) == 2) {
    count++;
  }
  if (count == 0) {
    for (; count < CITIES; count++) {
      x[count] = SIDE * fraction();
      y[count] = SIDE * fraction();
    }
  }
  for (int i = 0; i < count; i++) {
    trip[i] = i;
  }
}

// Reverses a random stretch if that shortens the trip, or by chance while it is still hot.
static void step(double temperature) {
  int first = (int)(count * fraction()), last = (int)(count * fraction());
  if (first >= last) {
    return;
  }
  double longer =
      leg(first, last) + leg(first + 1, last + 1) - leg(first, first + 1) - leg(last, last + 1);
  if (longer < -temperature * log(1 - fraction())) {
    for (first++; first < last; first++, last--) {
      int city = trip[first];
      trip[first] = trip[last];
      trip[last] = city;
    }
  }
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fprintf(stderr, "usage: solver SEED [HEAT [STEPS]] [< CITIES]\n");
    return 2;
  }
  state = strtoull(argv[1], NULL, 10);
  double heat = argc > 2 ? atof(argv[2]) : 200;
  // A fixed number of steps, unlike a time limit, gives one result for a seed.
  long steps = argc > 3 ? atol(argv[3]) : 500000;
  place_cities();
  for (long i = 0; i < steps; i++) {
    step(heat * (double)(steps - i) / (double)steps);
  }
  double length = 0;
  for (int i = 0; i < count; i++) {
    length += leg(i, i + 1);
    printf("%d\n", trip[i]);
  }
  fprintf(stderr, "Score = %.0f\n", 1e9 / (1 + length));
  return 0;
}
