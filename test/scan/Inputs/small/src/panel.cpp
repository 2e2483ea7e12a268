#include <QBoxLayout>
#include <QWidget>

void fill(QBoxLayout *box, QWidget *title, QWidget *body)
{
    box->addWidget(title);
    box->addWidget(body);
    box->addWidget(body);
#ifdef FOOTER
    static_assert(sizeof(FOOTER) == sizeof("a \"b\""), "the definition arrives whole");
    box->addWidget(new QWidget);
#endif
}
