// Runs one of the program's constructors once more than the program meant to.
#ifndef GUIMUT_RUNTIME_TWIN_CONSTRUCTION_H
#define GUIMUT_RUNTIME_TWIN_CONSTRUCTION_H

namespace guimut {

class TwinConstruction {
public:
  /// A twin's constructor may pass the same site, where it must not make another twin.
  static bool isUnderWay() { return depth() > 0; }

  /// Null, or the reason for a refusal. The program expects no exception from where this runs.
  template <class Construct> static const char *run(Construct construct) {
    const char *refusal = nullptr;
    ++depth();
#ifdef __EXCEPTIONS
    try {
      construct();
    } catch (...) {
      refusal = "its constructor throws when it is repeated";
    }
#else
    construct();
#endif
    --depth();
    return refusal;
  }

private:
  /// A constructor may run an event loop, in which another twin is made.
  static int &depth() {
    static int count = 0;
    return count;
  }
};

} // namespace guimut

#endif
