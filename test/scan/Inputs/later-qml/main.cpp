#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int count, char **arguments) {
  const QGuiApplication application(count, arguments);
  const QQmlApplicationEngine engine("Later.qml");
  return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
