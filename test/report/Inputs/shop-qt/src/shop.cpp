// A window that names few of its widgets, and whose text tries to be something else.
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

static QString text(const char *bytes) { return QString::fromUtf8(bytes); }

// </script><script>document.title = "obeyed"</script> <!-- ]]>
static const char hostile[] = "</script><img src=x>]]>\n::error::\"'`\033[2J\\ ?\?/ %0A {0} [a](b) "
                              "@me \xe2\x80\xae \xf0\x9f\x98\x80 \xff";

QWidget *makeShop() {
  auto *shop = new QWidget;
  shop->setWindowTitle(text("Shop \"</title>\""));
  auto *column = new QVBoxLayout(shop);
  auto *bar = new QMenuBar;
  column->setMenuBar(bar);
  QAction *refund = bar->addAction(text("Re&fund"));

  auto *notice = new QLabel;
  notice->setObjectName(text("::error::<b>\"%2F#`"));
  notice->setTextFormat(Qt::PlainText);
  /* 😀 é LATIN1 */ column->addWidget(notice);

  auto *group = new QGroupBox(text("Card"));
  auto *fields = new QVBoxLayout(group);
  auto *holder = new QLineEdit(group);
  auto *pin = new QLineEdit(group);
  fields->addWidget(holder);
  fields->addWidget(pin);
  column->addWidget(group); // guimut-ignore
  auto *basket = new QListWidget;
  basket->addItem(text("apple"));
  column->addWidget(basket); // guimut-ignore
  auto *amount = new QSpinBox;
  column->addWidget(amount); // guimut-ignore
  auto *key = new QLineEdit;
  key->setEchoMode(QLineEdit::Password);
  column->addWidget(key); // guimut-ignore
  auto *buy = new QPushButton(text("Buy"));
  column->addWidget(buy);

  auto *ticket = new QLabel(shop, Qt::Window);

  const auto clicked = &QPushButton::clicked;
  QObject::connect(buy, clicked, notice, [=] { notice->setText(text(hostile)); });
  QObject::connect(buy, clicked, pin, [=] { pin->setEchoMode(QLineEdit::Password); });
  QObject::connect(buy, clicked, key, [=] { key->setText(qEnvironmentVariable("SHOP_KEY")); });
  QObject::connect(buy, clicked, basket, [=] { basket->item(0)->setText(text("pear")); });
  QObject::connect(buy, clicked, amount, [=] { amount->stepUp(); });
  QObject::connect(buy, clicked, refund, [=] { refund->setEnabled(false); });
  QObject::connect(buy, clicked, ticket, [=] { ticket->setText(text("No. 1")); });
  QObject::connect(buy, clicked, shop, [] { qInfo("bought"); });
  QObject::connect(refund, &QAction::triggered, basket, &QListWidget::clear);
  return shop;
}

void addReceipt(QLayout *layout) { layout->addWidget(new QLabel(text("Receipt"))); }
