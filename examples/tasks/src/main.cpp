#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv) {
  const QGuiApplication application(argc, argv);
  QQmlApplicationEngine engine;
  engine.addImportPath(":/");
  engine.load(QUrl("qrc:/Tasks/src/Main.qml"));
  return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
