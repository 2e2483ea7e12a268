// How a test emits a signal by itself, and with which arguments.
#include "Toolkits/qt/Probe/Offers.h"

#include "Toolkits/qt/Probe/Traits.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QColor>
#include <QDate>
#include <QKeySequence>
#include <QPoint>
#include <QSize>

namespace guimut::probe {
namespace {

struct Sample {
  QVariant value;
  const char *code, *header;
};

/// An empty value would often change nothing. A number is mostly an index, so it stays 0.
const Sample *sampleOf(int type) {
#define GUIMUT_SAMPLE(header, ...) {QVariant::fromValue(__VA_ARGS__), #__VA_ARGS__, header}
  static const auto &samples =
      *new std::vector<Sample>{GUIMUT_SAMPLE("", true),
                               GUIMUT_SAMPLE("", 0),
                               GUIMUT_SAMPLE("", 0.0),
                               GUIMUT_SAMPLE("", QStringLiteral("42")),
                               GUIMUT_SAMPLE("", QStringList(QStringLiteral("42"))),
                               GUIMUT_SAMPLE("", QPoint()),
                               GUIMUT_SAMPLE("", QSize(20, 20)),
                               GUIMUT_SAMPLE("QColor", QColor(Qt::red)),
                               GUIMUT_SAMPLE("QDate", QDate(2001, 2, 3)),
                               GUIMUT_SAMPLE("QKeySequence", QKeySequence(Qt::Key_F9))};
#undef GUIMUT_SAMPLE
  const auto found =
      std::ranges::find(samples, type, [](const Sample &one) { return one.value.userType(); });
  return found == samples.end() ? nullptr : &*found;
}

/// guimut asks for this only if zero is a value of each type that Qt does not know.
void emitSignal(QObject *object, const QMetaMethod &signal, bool usesSamples) {
  long long zero = 0;
  std::vector<void *> arguments = {nullptr};
  for (int at = 0; at < signal.parameterCount(); ++at) {
    const QMetaType type(signal.parameterType(at));
    const Sample *sample = usesSamples ? sampleOf(signal.parameterType(at)) : nullptr;
    arguments.push_back(type.isValid() ? type.create(sample ? sample->value.constData() : nullptr)
                                       : &zero);
  }
  QMetaObject::metacall(object, QMetaObject::InvokeMetaMethod, signal.methodIndex(),
                        arguments.data());
}

} // namespace

void offerEmission(const OfferedObject &target, const QMetaMethod &signal, Answers &answers) {
  QObject *object = target.object;
  const QMetaObject *owner = signal.enclosingMetaObject();
  // Of Qt's other classes, such as models, most signals are private.
  const bool isTimer = hasPublicClass(object, "QTimer"), isOfQt = belongsToQt(owner);
  if (isOfQt && !isTimer && !object->isWidgetType() && !hasPublicClass(object, "QAction") &&
      !hasPublicClass(object, "QShortcut"))
    return;

  std::string plain, wrapped, headers;
  bool usesSamples = true;
  for (int at = 0; at < signal.parameterCount(); ++at) {
    const std::string type = signal.parameterTypes()[at].toStdString();
    const Sample *sample = sampleOf(signal.parameterType(at));
    usesSamples &= sample || type.starts_with("Qt::");
    const std::string value = sample ? sample->code : type + "()";
    plain += (at > 0 ? ", " : "") + value;
    wrapped += ", Q_ARG(" + type + ", " + value + ")";
    headers += std::string(sample ? sample->header : "") + " ";
  }
  auto offer = [&](const std::string &code, int penalty) {
    answers.offer(target.subject,
                  answers.trait({.form = TraitForm::Input,
                                 .code = code,
                                 .words = "emit",
                                 .header = usesSamples ? headers : "",
                                 .penalty = penalty,
                                 .text = signal.name().toStdString()}),
                  true, [=] { emitSignal(object, signal, usesSamples); });
  };
  // What the test has searched for is known only by its class of Qt's.
  if (!(isOfQt && isTimer) && (target.isHeld || (isOfQt && usesSamples)))
    offer("Q_EMIT self->word(" + (usesSamples ? plain : "arguments") + ")", 3);
  if (usesSamples && (!isOfQt || isTimer))
    offer("?QMetaObject::invokeMethod(self, \"word\"" + wrapped + ")", 4);
}

} // namespace guimut::probe
