#include "Plugin.h"

#include "../../../Protocol/Inspection.h"
#include "EffectTable.h"
#include "SettingEffect.h"

#include <QCoreApplication>
#include <QFile>
#include <QQmlEngine>

#include <map>

namespace guimut::quick {

struct Hooks::Site {
  Switch<Target> choice;
  /// What to log when an update changes something on the original. Empty once that is done.
  QByteArray keyOfChange = {};
};

struct Hooks::Sites {
  std::map<QString, Site> byName;
};

Hooks::Hooks() : sites(std::make_unique<Sites>()) {}
Hooks::~Hooks() = default;

Hooks::Site &Hooks::reach(const QString &name) {
  if (const auto known = sites->byName.find(name); known != sites->byName.end())
    return known->second;
  const QByteArray text = name.toLatin1();
  const Mutation named(text.constData(), text.size());
  Site site = {named.isCoverage() ? Switch<Target>(named.id(), findEffect)
                                  : Switch<Target>(named.id(), findEffect(named))};
  if (named.isCoverage() && logFolder() && qEnvironmentVariableIsEmpty(runtime::mutantVariable))
    site.keyOfChange = text + runtime::changeMark;
  return sites->byName.emplace(name, site).first->second;
}

void Hooks::object(const QJSValue &object, const QString &name, const QString &imports,
                   const QString &code) {
  Target target = {.object = object.toQObject(), .imports = imports, .code = code};
  reach(name).choice.apply(target);
}

void Hooks::setting(const QJSValue &object, const QString &name, const QString &property,
                    const QJSValue &value) {
  const Site &site = reach(name);
  if (!site.choice.isOn())
    return;
  Target target = {.object = object.toQObject(), .property = property, .given = value.toVariant()};
  site.choice.apply(target);
}

void Hooks::listener(const QJSValue &object, const QString &name, const QString &code,
                     bool isFirst) {
  Target target = {
      .object = object.toQObject(), .code = code, .isListener = true, .isFirst = isFirst};
  reach(name).choice.apply(target);
}

int Hooks::fire(const QString &name, const QJSValue &object) {
  int calls = 1;
  std::function<void()> instead;
  Target target = {
      .object = object.toQObject(), .isListener = true, .calls = &calls, .instead = &instead};
  reach(name).choice.apply(target);
  // The program's own code runs outside the effect's mark.
  if (instead)
    instead();
  return calls;
}

bool Hooks::wraps(const QString &name) {
  const Switch<Target> &choice = reach(name).choice;
  if (!choice.isOn() || choice.recordsCoverage())
    return false;
  Target target = {.isListener = true};
  choice.apply(target);
  return true;
}

bool Hooks::isReplacingConstant() { return InitialValueEffect::isWriting; }

QJSValue Hooks::update(const QString &name, const QJSValue &object, const QString &property,
                       const QJSValue &value, bool isBinding) {
  Site &site = reach(name);
  if (!site.choice.isOn() && site.keyOfChange.isEmpty())
    return {};
  Target target = {.object = object.toQObject(), .property = property, .given = value.toVariant()};
  const QVariant blank = blankValue(target.object, property, target.given);
  Update update = {.changes = isBinding ? !isSameValue(target.given, blank)
                                        : wouldChange(target.object, property, target.given)};
  if (update.changes && !site.keyOfChange.isEmpty())
    appendToLog(runtime::fact::reached, std::exchange(site.keyOfChange, {}).constData());
  target.update = &update;
  site.choice.apply(target);
  if (update.isSkipped && isBinding)
    update.other = blank;
  if (!update.isSkipped && !update.other)
    return {};
  QJSEngine *engine = qjsEngine(this);
  QJSValue answer = engine->newArray();
  if (update.other)
    answer.setProperty(0, engine->toScriptValue(*update.other));
  return answer;
}

QString Hooks::request() {
  QFile file(qEnvironmentVariable(inspection::trialVariable));
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList Hooks::ownProperties(QObject *object) {
  QStringList names;
  for (const QMetaObject *type = object->metaObject(); type->superClass();
       type = type->superClass()) {
    const QByteArray name = type->className();
    if ((name.startsWith("QQuick") || name.startsWith("QQml")) && !name.contains("_QML"))
      break;
    for (int index = type->propertyOffset(); index < type->propertyCount(); ++index)
      names.append(type->property(index).name());
  }
  return names;
}

void Hooks::answer(const QString &line) {
  QFile file(qEnvironmentVariable(inspection::fileVariable) + "qml." +
             QString::number(QCoreApplication::applicationPid()));
  if (file.open(QIODevice::Append))
    file.write(line.toUtf8() + '\n');
}

// As the library is loaded. Guimut.qml says why.
static void registerHooks() { qmlRegisterType<Hooks>("GuimutPlugin", 1, 0, "Hooks"); }
Q_CONSTRUCTOR_FUNCTION(registerHooks)

} // namespace guimut::quick

#include "Plugin.moc"
