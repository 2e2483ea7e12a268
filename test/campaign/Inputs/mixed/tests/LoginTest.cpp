#include "../src/Login.h"

#include <QQuickItem>
#include <QSignalSpy>
#include <QTest>

class LoginTest : public QObject {
  Q_OBJECT

private slots:
  void submits() {
    Login login;
    login.show();
    QVERIFY(QTest::qWaitForWindowExposed(&login));
    const QSignalSpy submitted(login.form->rootObject(), SIGNAL(submitted()));
    auto *secret = login.form->rootObject()->findChild<QQuickItem *>("secret");
    QVERIFY(secret);
    secret->forceActiveFocus();
    QTest::keyClicks(login.form, "hunter2");
    QTest::qWait(50);
    QTest::keyClick(login.form, Qt::Key_Return);
    QCOMPARE(submitted.count(), 1);
    QVERIFY(login.banner->rootObject()->findChild<QQuickItem *>("greeting")->isVisible());
  }
};

QTEST_MAIN(LoginTest)
#include "LoginTest.moc"
