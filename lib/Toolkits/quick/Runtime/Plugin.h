// The QML plug-in that holds Qt Quick's effects. Guimut/Guimut.qml hands each hook on to it.
//
// It uses only Qt's public interface, so that it loads into later releases than it was built with.
#pragma once

#include <QJSValue>
#include <QQmlExtensionPlugin>

#include <memory>

namespace guimut::quick {

struct Target;

/// One for each engine. Guimut.qml says what the calls stand for.
class Hooks : public QObject {
  Q_OBJECT

public:
  Hooks();
  ~Hooks() override;

  Q_INVOKABLE void object(const QJSValue &object, const QString &name, const QString &imports,
                          const QString &code);
  Q_INVOKABLE void setting(const QJSValue &object, const QString &name, const QString &property,
                           const QJSValue &value);
  Q_INVOKABLE void listener(const QJSValue &object, const QString &name, const QString &code,
                            bool isFirst);
  /// How often to call the listener.
  Q_INVOKABLE int fire(const QString &name, const QJSValue &object);
  Q_INVOKABLE bool wraps(const QString &name);
  Q_INVOKABLE static bool isReplacingConstant();
  /// Undefined to go on, an empty array to skip the update, or an array with another value.
  Q_INVOKABLE QJSValue update(const QString &name, const QJSValue &object, const QString &property,
                              const QJSValue &value, bool isBinding);

  /// For Inspector.qml: what `guimut strengthen` asks, and a line of the reply.
  Q_INVOKABLE static QString request();
  /// Those that the program has added to Qt's.
  Q_INVOKABLE static QStringList ownProperties(QObject *object);
  Q_INVOKABLE static void answer(const QString &line);

private:
  struct Site;
  struct Sites;
  /// Logs that it was reached.
  Site &reach(const QString &name);

  const std::unique_ptr<Sites> sites;
};

class Plugin : public QQmlExtensionPlugin {
  Q_OBJECT
  Q_PLUGIN_METADATA(IID QQmlExtensionInterface_iid)

public:
  void registerTypes(const char *) override {}
};

} // namespace guimut::quick
