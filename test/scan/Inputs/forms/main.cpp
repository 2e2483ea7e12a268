// Uses forms as a pointer, a member and a base class, and prints what a test of them would see.
#include "ui_login.h"
#include "ui_shell.h"

#include <cstdio>
#include <memory>

class Login : public QDialog
{
    Q_OBJECT

public:
    Login() : ui(new Ui::Login) { ui->setupUi(this); } // expect: none
    std::unique_ptr<Ui::Login> ui;
    int toggles = 0;
    int edits = 0;

private Q_SLOTS:
    void on_remember_me_toggled(bool) { ++toggles; } // expect: REL*1 AAL*1
    void on_password_textChanged() { ++edits; } // expect: REL*1

private:
    void on_ok_clicked() {} // expect: none
};

class Shell : public QMainWindow, private app::Ui::Shell
{
public:
    Shell() { setupUi(this); }
    int entries() const { return app::Ui::Shell::file->actions().size(); }
    int file = 0;
};

int main(int argc, char **argv)
{
    QApplication application(argc, argv);
    Login login;
    login.ui->remember_me->click();
    login.ui->password->setText("x");
    login.ui->ok->click();

    QDialog again; // expect: EWWAR
    Ui::Login member;
    if (argc > 0)
        member.setupUi(&again);
    member.ok->click();

    std::printf("labels %d %d, toggles %d, edits %d, accepted %d %d, entries %d\n",
                int(login.findChildren<QLabel *>().size()), int(again.findChildren<QLabel *>().size()),
                login.toggles, login.edits, login.result(), again.result(), Shell().entries());
}

#include "main.moc"
