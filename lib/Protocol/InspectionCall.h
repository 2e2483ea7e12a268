// The tests' side of an inspection (Protocol/Inspection.h). guimut pastes this text at the top of
// its copy of each test file, so it is C++11 and includes no other of its own.
#ifndef GUIMUT_PROTOCOL_INSPECTION_CALL_H
#define GUIMUT_PROTOCOL_INSPECTION_CALL_H

#include <dlfcn.h>

// NOLINTNEXTLINE(modernize-concat-nested-namespaces): that is C++17.
namespace guimut {
namespace inspection {

/// What one handle stands for.
struct HandleValue {
  enum Kind { Nothing, Object, Flag, Number, Text, Call };

  void setObject(const void *pointer) {
    kind = pointer ? Object : Nothing;
    object = const_cast<void *>(pointer);
  }
  void setFlag(bool flag) {
    kind = Flag;
    number = flag;
  }
  void setNumber(long long value) {
    kind = Number;
    number = value;
  }
  /// A handle that is a call is made only if the value comes with that kind.
  bool asksForCall() {
    const bool asks = kind == Call;
    kind = Call;
    return asks;
  }
  /// Nobody wants a long text in a check.
  void setText(const char *utf8) {
    for (unsigned at = 0; at < sizeof text && kind == Nothing; ++at) {
      text[at] = utf8[at];
      kind = utf8[at] ? Nothing : Text;
    }
  }

  Kind kind;
  void *object;
  long long number;
  char text[80];
};

/// The expressions that one variable offers. The first is the variable's own object, if it has one,
/// and the others count only if that is alive.
struct Handles {
  template <class Reader>
  Handles(Reader &given, int firstNumber, int total, bool isObject, const Handles *before)
      : reader(&given), read(&call<Reader>), first(firstNumber), count(total),
        startsWithObject(isObject), earlier(before) {}

  template <class Reader> static void call(void *given, int number, HandleValue &value) {
    (*static_cast<Reader *>(given))(number, value);
  }

  void *reader;
  void (*read)(void *reader, int number, HandleValue &value);
  int first, count;
  bool startsWithObject;
  const Handles *earlier;
};

// The probe's loader has these two, if it is in the process. Weak symbols would not do, since some
// linkers settle them for good.

inline void reach(const char *toolkit, int place, const Handles *handles) {
  static void *const function = dlsym(RTLD_DEFAULT, "guimutReachPlace");
  if (function)
    reinterpret_cast<void (*)(const char *, int, const void *)>(function)(toolkit, place, handles);
}

inline bool isTrial(int place) {
  static void *const function = dlsym(RTLD_DEFAULT, "guimutIsTrial");
  return function && reinterpret_cast<bool (*)(int)>(function)(place);
}

} // namespace inspection
} // namespace guimut

#endif
