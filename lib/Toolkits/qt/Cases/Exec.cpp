// Stands in for QTest::qExec, as Protocol/Cases.h describes. It uses nothing of the C++ library,
// since the program may bring an older one.
#include "Protocol/Cases.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

/// All that is needed of Qt's class: its first virtual function.
class QObject {
public:
  virtual const void *metaObject() const = 0;

protected:
  ~QObject() = default;
};
class QString;
class QStringList;
template <class> class QList;

namespace guimut::cases {
namespace {

/// Qt's overloads call each other, and a test may run another object.
bool isInsideQt = false;

template <class... Arguments> int callQt(const char *symbol, Arguments... arguments) {
  const bool wasInside = isInsideQt;
  isInsideQt = true;
  const int failures =
      reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
  isInsideQt = wasInside;
  return failures;
}

int execInQt(QObject *object, int count, char **words) {
  return callQt("_ZN5QTest5qExecEP7QObjectiPPc", object, count, words);
}

const char *classOf(const QObject *object) {
  return reinterpret_cast<const char *(*)(const void *)>(
      dlsym(RTLD_DEFAULT, "_ZNK11QMetaObject9classNameEv"))(object->metaObject());
}

/// Null if qExec is to do what it always does. Programs that a test starts do not inherit it.
const char *currentRequest() {
  static char *request = nullptr;
  if (const char *value = request ? nullptr : getenv(variable)) {
    request = strdup(value);
    unsetenv(variable);
  }
  return isInsideQt ? nullptr : request;
}

/// Qt exits once it has listed an object's functions, so a child process does that.
template <class List> int listInChild(const char *mark, const QObject *object, List list) {
  printf("\n%s%s\n", mark, classOf(object));
  fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) {
    // The program's own clean-up would close what the parent still uses.
    atexit([] {
      fflush(stdout);
      _exit(0);
    });
    list();
    exit(0);
  }
  if (child < 0)
    printf("%s%s\n", fixedObjectMark, classOf(object));
  while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  return 0;
}

int listObject(QObject *object, int count, char **words) {
  for (int index = 1; index < count; ++index)
    if (strcmp(words[index], "-functions") == 0)
      return listInChild(objectMark, object, [&] { execInQt(object, count, words); });
  if (count > 1)
    return listInChild(fixedObjectMark, object, [] {});
  char option[] = "-functions";
  char *own[] = {program_invocation_name, option, nullptr};
  return listInChild(deafObjectMark, object, [&] { execInQt(object, 2, own); });
}

/// Qt keeps pointers into its arguments, so these last until the next object's turn.
int runChosen(const char *request, QObject *object, int count, char **words) {
  static char *names = nullptr;
  static char **all = nullptr;
  free(names);
  free(static_cast<void *>(all));
  names = strdup(request);
  all = static_cast<char **>(calloc(count + strlen(request) + 2, sizeof(char *)));
  int total = 0;
  all[total++] = count > 0 ? words[0] : program_invocation_name;
  for (; total < count; ++total)
    all[total] = words[total];
  const int given = total;
  const char *owner = classOf(object);
  const size_t length = strlen(owner);
  char *rest = nullptr;
  for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(nullptr, " ", &rest))
    if (strncmp(name, owner, length) == 0 && strrchr(name, ':') == name + length + 1)
      all[total++] = name + length + 2;
  return total == given ? 0 : execInQt(object, total, all);
}

/// A list of Qt's cannot be read without Qt, so chosen cases run without its options.
int execWithList(const char *symbol, QObject *object, const void *list) {
  const char *request = currentRequest();
  if (!request)
    return callQt(symbol, object, list);
  if (strcmp(request, listAll) == 0)
    return listInChild(objectMark, object, [&] { callQt(symbol, object, list); });
  return runChosen(request, object, 0, nullptr);
}

} // namespace
} // namespace guimut::cases

namespace QTest {

int qExec(QObject *object, int count, char **words) {
  using namespace guimut::cases;
  const char *request = currentRequest();
  if (!request)
    return execInQt(object, count, words);
  return strcmp(request, listAll) == 0 ? listObject(object, count, words)
                                       : runChosen(request, object, count, words);
}

/// Qt 5.
int qExec(QObject *object, const QStringList &list) {
  return guimut::cases::execWithList("_ZN5QTest5qExecEP7QObjectRK11QStringList", object, &list);
}

/// Qt 6.
int qExec(QObject *object, const QList<QString> &list) {
  return guimut::cases::execWithList("_ZN5QTest5qExecEP7QObjectRK5QListI7QStringE", object, &list);
}

} // namespace QTest
