// Each line of output comes from one function, so a test can tell what a mutant changed.
#include <cstdio>
#include <initializer_list>
#include <string>

#define TWICE(value) ((value) + (value))

static int calls = 0;
static int next() { return ++calls; }

static int sum(int a, int b) { return a + b; }
static double half(double x) { return x / 2; }
static bool below(int a, int b) { return a < b; }
static bool guarded(const int *p) { return p && next(); }
static bool named(const std::string &s) { return s == "ok"; }
static bool absent(const int *p) { return !p; }
static int pick(int n) { return n ? 10 : 20; }
static unsigned mask(unsigned a, unsigned b) { return a & b; }
static unsigned inverse(unsigned a) { return ~a; }
static long shifted(long a, char by) { return a << by; }
static int negative(const int n) { return -n; }
static int grown(short n) { return n += 3; }
static int stepped(int n) { return n++, static_cast<int>(n); }
static int ordered() { return next() - next(); }

enum Colour { Red, Green };
struct Bits {
  unsigned low : 3;
};
struct __attribute__((packed)) Packed {
  char tag;
  int count;
};
template <int N> struct Sized {
  static int more(int n) { return n + N; }
};
constexpr int square(int n) { return n * n; }

// These must build and behave, whatever is wrapped in them.
static int awkward(int n, Colour colour, const char *text) {
  const int size = 2 * 3;
  static_assert(size > 1 && square(2) == 4, "");
  char buffer[size + 1] = {size - 1};
  Bits bits = {1};
  Packed packed = {'a', 2};
  bits.low += 1;
  packed.count++;
  auto add = [n](int more) { return n + more + size; };
  switch (n) {
  case size - 5:
    n = TWICE(n) + Sized<size + 1>::more(n);
  }
  for (int each : {1, 2})
    n -= each;
  if (const char *rest = text + 1)
    n += *rest == 'b' || colour == Green;
  return add(buffer[0]) + bits.low + packed.count + n + static_cast<int>(sizeof(n + 1));
}

int main() {
  std::printf("sum %d\n", sum(7, 2));
  std::printf("half %g\n", half(5));
  std::printf("below %d%d%d\n", below(1, 2), below(2, 2), below(3, 2));
  std::printf("guarded %d\n", guarded(nullptr));
  std::printf("named %d\n", named("ok"));
  std::printf("absent %d\n", absent(nullptr));
  std::printf("pick %d\n", pick(5));
  std::printf("mask %u\n", mask(12, 10));
  std::printf("inverse %u\n", inverse(1) % 8);
  std::printf("shifted %ld\n", shifted(8, 2));
  std::printf("negative %d\n", negative(4));
  std::printf("grown %d\n", grown(14));
  std::printf("stepped %d\n", stepped(4));
  std::printf("ordered %d\n", ordered());
  std::printf("awkward %d\n", awkward(1, Red, "ab"));
}
