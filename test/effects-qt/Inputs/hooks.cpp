// The hooks on handles and types that the gallery does not have. Only QtCore is included and
// linked.
#include RUNTIME

#include <memory>

#define LINK(key) ::guimut::qt::Link(key, ::guimut::qt::findEffect)

static int seen;
static void count(const guimut::Mutation &, guimut::qt::Target &target) { seen += !!target.object; }
#define COUNTED ::guimut::qt::Hook("REW-0", count)

struct Hidden : private QObject {};
struct Unknown;

int main() {
  QObject object;
  QPointer<QObject> guarded(&object);
  std::shared_ptr<const QObject> shared(new QObject);
  static_assert(std::is_same<decltype(COUNTED(guarded)), QPointer<QObject> &>::value, "");
  static_assert(std::is_same<decltype(COUNTED(&object)), QObject *>::value, "");
  COUNTED(guarded);
  COUNTED(shared);
  COUNTED(COUNTED(&object));
  COUNTED(&object)->setObjectName(QString());
  const std::unique_ptr<QObject> owned = COUNTED(std::unique_ptr<QObject>(new QObject));
  // QToolBar is only declared here.
  COUNTED(static_cast<QToolBar *>(static_cast<void *>(&object)));
  printf("objects: %d\n", seen);

  seen = 0;
  int number = 0;
  Hidden hidden;
  COUNTED(&number);
  COUNTED(&hidden);
  COUNTED(static_cast<void *>(&object));
  COUNTED(static_cast<Unknown *>(nullptr));
  COUNTED(QPointer<QObject>());
  COUNTED(nullptr);
  delete COUNTED(new QObject);
  printf("others: %d\n", seen);

  // As after setupUi: the connections exist, and the hooks take them over.
  QObject *members = new QObject(&object), *strings = new QObject(&object);
  QObject::connect(&object, &QObject::objectNameChanged, members, &QObject::deleteLater);
  LINK("aa").redo(&object, &QObject::objectNameChanged, members, &QObject::deleteLater);
  QObject::connect(&object, SIGNAL(objectNameChanged(QString)), strings,
                   SIGNAL(objectNameChanged(QString)));
  LINK("bb").redo(&object, SIGNAL(objectNameChanged(QString)), strings,
                  SIGNAL(objectNameChanged(QString)));
  LINK("cc").redo(&object, SIGNAL(destroyed()), strings, SLOT(deleteLater()));
  int calls = 0;
  QObject::connect(strings, &QObject::objectNameChanged, [&calls] { ++calls; });
  object.setObjectName(QStringLiteral("changed"));
  printf("calls: %d\n", calls);
}
