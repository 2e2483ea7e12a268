// Places where a careless edit would not compile, and which site stands for a widget.
#include <QDialogButtonBox>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>
#include <QScopedPointer>
#include <QSharedPointer>
#include <QVBoxLayout>

#include <functional>
#include <memory>
#include <vector>

constexpr void placeIf(bool wanted, QBoxLayout *box, QWidget *widget)
{
    if (wanted)
        box->addWidget(widget); // expect: none skipped: inside a constexpr function
}

using Made = decltype(new QLabel); // expect: none skipped: never evaluated
static_assert(sizeof(new QLabel) == sizeof(Made), ""); // expect: none

#define CAPTION(box) box->addWidget(new QLabel)
#define TWICE(statement) statement; statement

template <class Thing> Thing *make() { return new Thing; } // expect: SWI*1

template <class Box, class... Widgets> void fill(Box &box, Widgets *...widgets)
{
    (box.addWidget(widgets), ...); // expect: REW*1
}

template <class Slot> void listen(QPushButton *button, Slot slot)
{
    QObject::connect(button, &QPushButton::clicked, button, slot); // expect: REL*1 AAL*1
}

template <class Value> class Row : public QWidget
{
public:
    Row();
    QLabel caption; // expect: SWI*1
};

template <class Value> Row<Value>::Row()
{
    (new QHBoxLayout(this))->addWidget(&caption); // expect: REW*1
    layout()->addWidget(new QLabel); // expect: REW*1 SWI*1
}

class Gauge : public QLabel
{
public:
    explicit Gauge(std::vector<int> *readings) : QLabel(QString::number(readings->size())) {}
};

class Editor : public QMainWindow
{
public:
    Editor(); // expect: none
    void save() {}
    Editor *next() { return this; }

private:
    void arrange(QBoxLayout *box);
    struct Parts { QPushButton *ok; QPointer<QLabel> note; };
    QScopedPointer<Parts> d{new Parts};
    std::unique_ptr<QVBoxLayout> column;
    QList<QPushButton *> keys;
};

Editor::Editor() // expect: EWWAR*1 RWHW*1
{
    d->ok = new QPushButton; // expect: SWI !MWS
    d->note = new QLabel(this); // expect: SWI MWS AIW !REW
    keys << new QPushButton; // expect: SWI !MWS
    keys.append(new QPushButton); // expect: SWI !MWS
    const auto shared = QSharedPointer<QLabel>::create("Shared"); // expect: SWI
    column->addWidget(shared.data()); // expect: REW MWS
    column->addWidget(new Gauge(nullptr)); // expect: REW !AIW skipped: no constructor that can be repeated
    column->addWidget(make<QLabel>()); // expect: REW
    delete make<int>();
    CAPTION(column); // expect: none skipped: inside a macro definition
    TWICE(column->addWidget(new QLabel)); // expect: REW*1 SWI*1
    fill(*column, new QLabel, new QPushButton); // expect: SWI*2 !MWS
    column->addWidget(new Row<int>);
    column->addWidget(new Row<char>);

    column->addWidget( // expect: REW
#ifdef NEVER_DEFINED
        new QPushButton // expect: none
#else
        new QLabel // expect: SWI
#endif
    );
    column->addWidget(new QLabel( // expect: REW SWI
#ifdef NEVER_DEFINED
        "One"
#else
        "Other"
#endif
        ));
#ifndef NEVER_DEFINED
    column->addWidget(new QLabel("One", // expect: none skipped: split by #if
#else
    column->addWidget(new QLabel("Other",
#endif
                                 this));
    column->addWidget(new QLabel("the # elements")); // expect: REW SWI

    QMenu *file = menuBar()->addMenu("File"); // expect: REW SWI MLWP !MWS
    file->addAction("Save", this, &Editor::save); // expect: REW AIW REL AAL !MWT
    file->addAction("Close", this, SLOT(close())); // expect: REW REL AAL
    file->addAction("Save again", [this] { save(); }); // expect: REW REL AAL
    file->addAction("Both", this, [this] { save(); }); // expect: REW REL AAL
    file->addAction("Next", next(), &Editor::save); // expect: REW !REL skipped: cannot be evaluated twice
    auto *quit = new QAction("Quit", this); // expect: SWI !AIW
    file->addAction(quit); // expect: REW AIW ASW ADW MLWP !SWI
    file->addActions({quit}); // expect: REW AIW
    file->addSeparator(); // expect: none

    d->ok->connect(d->ok, &QPushButton::clicked, this, &Editor::save); // expect: REL
    d->note->connect(d->ok, SIGNAL(clicked()), SLOT(clear())); // expect: REL
    connect(d->ok, SIGNAL(clicked()), SLOT(close())); // expect: REL
    this->QObject::connect(d->ok, SIGNAL(pressed()), d->ok, SIGNAL(released())); // expect: REL
    connect(d->ok, &QPushButton::clicked, std::bind(&Editor::save, this)); // expect: REL
    connect(d->ok, &QPushButton::toggled, this, [](auto on) { (void)on; }, Qt::QueuedConnection); // expect: REL
    listen(d->ok, &QPushButton::hide);
    listen(d->ok, [] {});
    d->note->installEventFilter(this); // expect: REL AAL
    installEventFilter(d->ok); // expect: REL AAL
}

void Editor::arrange(QBoxLayout *box)
{
    box->addWidget(d->ok); // expect: REW MWS
    for (QPushButton *key : keys)
        box->addWidget(key); // expect: REW MWS
    QDialogButtonBox buttons; // expect: SWI
    buttons.addButton("Apply", QDialogButtonBox::ApplyRole); // expect: REW SWI MWS
    QMessageBox question(this); // expect: none skipped: the toolkit decides
    if (QLabel late(this); late.isHidden()) // expect: none skipped: no statement can follow
        return;
}

static QLabel *named(QLabel *label) { return label; }

void useHelper(QWidget *page, QBoxLayout *box)
{
    box->addWidget(named(new QLabel)); // expect: REW*1 MWS*1
    named(new QLabel(page))->move(1, 1); // expect: MWS*1
}

void showPlain()
{
    QWidget plain; // expect: EWWAR !SWI
    plain.show();
    Editor editor; // expect: none
    editor.show();
}
