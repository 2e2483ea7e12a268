#include "Toolkits/qt/Probe/Subjects.h"

#include "Toolkits/qt/Probe/Offers.h"
#include "Toolkits/qt/Probe/Traits.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMetaEnum>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>
#include <QToolButton>

#include <set>

namespace guimut::probe {
namespace {

bool isShownQtChild(QWidget *widget) { return widget->isVisible() && !widget->isWindow(); }

/// What a person would call it. A label's own text may come from anywhere.
QString captionOf(const QWidget *widget) {
  QStringList names;
  if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
    names << button->text() << button->accessibleName() << button->toolTip()
          << button->icon().name();
  for (const QLabel *label :
       widget->parent()->findChildren<QLabel *>(QString(), Qt::FindDirectChildrenOnly))
    if (label->buddy() == widget)
      names.append(label->text());
  names.removeAll(QString());
  return names.value(0);
}

class QtSubjects {
public:
  QtSubjects(SignalCounter &counter, Answers &answers)
      : counter(counter), answers(answers), rules(qtRules(), isShownQtChild, answers) {
    for (const Getter<QObject> &getter : qtGetters())
      getterTraits.push_back(answers.trait(getter.trait));
  }

  void addHeld(std::span<const HeldObject> held) {
    for (QWidget *widget : QApplication::allWidgets())
      if (const auto *edit = qobject_cast<QLineEdit *>(widget); edit && holdsPassword(edit))
        answers.notePassword(utf8(edit->text()));
    std::vector<std::pair<int, QObject *>> roots;
    for (const HeldObject &one : held) {
      auto *object = static_cast<QObject *>(one.object);
      const int subject = answers.subject({.handle = one.handle});
      addObject(subject, object, /*isHeld=*/true);
      addSignals(subject, object);
      if (heldObjects.insert(object).second)
        roots.emplace_back(subject, object);
    }
    for (const auto &[code, window] :
         {std::pair("QApplication::activePopupWidget()", QApplication::activePopupWidget()),
          {"QApplication::activeModalWidget()", QApplication::activeModalWidget()},
          {"QApplication::activeWindow()", QApplication::activeWindow()}})
      if (const bool isMenu = qobject_cast<QMenu *>(window);
          window && (isMenu || isNearestRoot(nullptr, window))) {
        const int subject = answers.subject({.code = code,
                                             .type = "QWidget",
                                             .header = "QApplication",
                                             .penalty = isMenu ? 0 : 2,
                                             .caption = isMenu ? "menu" : ""});
        addObject(subject, window);
        heldObjects.insert(window);
        roots.emplace_back(subject, window);
      }
    for (const auto &[subject, root] : roots)
      addDescendants(subject, root);
    addClipboard();
  }

private:
  void addObject(int subject, QObject *object, bool isHeld = false) {
    answers.add(subject, exists, answerOf(true));
    for (size_t at = 0; at < getterTraits.size(); ++at)
      answers.add(subject, getterTraits[at], qtGetters()[at].answer(object));
    auto *widget = qobject_cast<QWidget *>(object);
    if (widget) {
      rules.addOne(subject, widget);
      addActionList(subject, widget);
      addUnnamedActions(subject, widget);
      addStandardButtons(subject, qobject_cast<QDialogButtonBox *>(widget));
    }
    offerActions({subject, object, isHeld}, counter, answers);
    addSenders<QShortcut>(subject, object);
    if (!belongsToQt(object->metaObject()) || isHeld)
      addSenders<QTimer>(subject, object);
  }

  /// They have nothing to check, but a test can make them send their signal.
  template <class Sender> void addSenders(int scope, const QObject *parent) {
    const std::string type = Sender::staticMetaObject.className();
    const auto all = parent->findChildren<Sender *>(QString(), Qt::FindDirectChildrenOnly);
    const std::string search = "<" + type + " *>(QString(), Qt::FindDirectChildrenOnly)";
    for (int at = 0; at < all.size(); ++at) {
      const std::string code =
          all.size() == 1 ? "scope->findChild" + search
                          : "scope->findChildren" + search + ".value(" + std::to_string(at) + ")";
      const int subject = answers.subject({.scope = scope,
                                           .code = code,
                                           .type = type,
                                           .header = type,
                                           .penalty = 3,
                                           .caption = utf8(all[at]->property("key").toString())});
      offerActions({subject, all[at], false}, counter, answers);
    }
  }

  void addClipboard() {
    // To read what another program holds may take seconds.
    const QClipboard *clipboard = QApplication::clipboard();
    const std::string text = clipboard->ownsClipboard() ? utf8(clipboard->text()) : "";
    const int subject = answers.subject({.code = "QApplication::clipboard()",
                                         .type = "QClipboard",
                                         .header = "QApplication QClipboard"});
    answers.add(
        subject,
        answers.trait(
            {.code = "self->text()", .words = "has its text", .penalty = 2, .outlivesTest = true}),
        answerOf(text));
    answers.add(
        subject,
        answers.trait({.code = "self->text().isEmpty()", .words = "is empty", .penalty = 3}),
        answerOf(text.empty()));
  }

  void addSignals(int subject, QObject *object) {
    // Nobody would test for these.
    constexpr std::string_view trivial =
        "copyAvailable currentCharFormatChanged cursorPositionChanged "
        "objectNameChanged redoAvailable undoAvailable updateRequest";
    for (const auto &[signal, count] : counter.countsOf(object))
      if (!isAmong(signal, trivial))
        answers.add(subject,
                    answers.trait({.form = TraitForm::Signal,
                                   .code = signal.methodSignature().constData(),
                                   .header = "QSignalSpy",
                                   .penalty = belongsToQt(signal.enclosingMetaObject()) ? 2 : 0,
                                   .text = signal.name().toStdString()}),
                    answerOf(count));
  }

  void addActionList(int scope, QWidget *holder) {
    const QList<QAction *> actions = holder->actions();
    if (actions.size() < 2)
      return;
    const int list = answers.subject({.scope = scope,
                                      .form = SubjectForm::List,
                                      .code = "scope->actions()",
                                      .type = "QAction",
                                      .header = "QAction",
                                      .scopeType = "QWidget"});
    answers.add(list,
                answers.trait({.form = TraitForm::OfEach,
                               .aspect = Aspect::Presence,
                               .code = "self->isVisible()",
                               .type = "QAction",
                               .words = "is visible"}),
                answerOf(std::ranges::all_of(actions, &QAction::isVisible)));
  }

  void addUnnamedActions(int scope, QWidget *holder) {
    constexpr int most = 16;
    const QList<QAction *> actions = holder->actions();
    for (int at = 0; at < actions.size() && at < most && !qobject_cast<QToolButton *>(holder); ++at)
      if (QAction *action = actions[at]; action->objectName().isEmpty() && !action->isSeparator())
        addObject(answers.subject({.scope = scope,
                                   .code = "scope->actions().value(" + std::to_string(at) + ")",
                                   .type = "QAction",
                                   .header = "QAction",
                                   .scopeType = "QWidget",
                                   .penalty = 3,
                                   .caption = utf8(action->iconText())}),
                  action);
  }

  void addStandardButtons(int scope, QDialogButtonBox *box) {
    if (!box)
      return;
    const QMetaEnum names = QMetaEnum::fromType<QDialogButtonBox::StandardButtons>();
    for (QAbstractButton *button : box->buttons())
      if (const QDialogButtonBox::StandardButton which = box->standardButton(button))
        addObject(answers.subject({.scope = scope,
                                   .code = "scope->button(QDialogButtonBox::word)",
                                   .text = names.valueToKey(static_cast<int>(which)),
                                   .type = "QPushButton",
                                   .header = "QPushButton"}),
                  button);
  }

  /// What is in another held widget is found from that.
  bool isNearestRoot(const QObject *root, const QObject *object) const {
    while (object != root && !heldObjects.contains(object))
      object = object->parent();
    return object == root;
  }

  void addDescendants(int scope, QObject *root) {
    std::vector<QObject *> all;
    std::map<std::pair<QString, bool>, int> nameUses;
    for (QObject *object : root->findChildren<QObject *>())
      if (object->isWidgetType() || qobject_cast<QAction *>(object)) {
        all.push_back(object);
        ++nameUses[{object->objectName(), object->isWidgetType()}];
      }
    if (auto *widget = qobject_cast<QWidget *>(root))
      addLists(scope, widget);
    for (QObject *object : all) {
      auto *widget = qobject_cast<QWidget *>(object);
      // One that is held itself may be so as a constant, or as an object of a base class.
      if (!isNearestRoot(root, object->parent()) || isInnerPart(object))
        continue;
      const QString name = object->objectName();
      const std::optional<Subject> found =
          name.isEmpty() ? byPosition(scope, widget, all)
                         : byName(scope, root, object, nameUses[{name, widget}]);
      if (!found)
        continue;
      const int subject = answers.subject(*found);
      addObject(subject, object);
      if (!name.isEmpty())
        answers.add(scope,
                    answers.trait({.aspect = Aspect::Count,
                                   .code = widget ? "self->findChildren<QWidget *>(text).size()"
                                                  : "self->findChildren<QAction *>(text).size()",
                                   .words = "has no extra",
                                   .header = widget ? "" : "QAction",
                                   .penalty = 1,
                                   .text = utf8(name)}),
                    answerOf(nameUses[{name, widget}]));
      if (widget && !name.isEmpty())
        addLists(subject, widget);
      if (widget && !qobject_cast<QAbstractButton *>(widget))
        addEntries(subject, root, widget);
    }
  }

  static std::optional<Subject> byName(int scope, QObject *root, QObject *object, int uses) {
    const std::string type = publicClassOf(object);
    if (uses > 1) {
      // findChild gives the nearest one, and among those the first.
      QObject *best = nullptr;
      auto depthOf = [](const QObject *one) {
        int depth = 0;
        for (; one; one = one->parent())
          ++depth;
        return depth;
      };
      for (QObject *rival : root->findChildren<QObject *>(object->objectName()))
        if (hasPublicClass(rival, type) && (!best || depthOf(rival) < depthOf(best)))
          best = rival;
      if (best != object)
        return std::nullopt;
    }
    return Subject{.scope = scope,
                   .code = "scope->findChild<" + type + " *>(text)",
                   .text = utf8(object->objectName()),
                   .type = type,
                   .header = type};
  }

  static std::optional<Subject> byPosition(int scope, QWidget *widget,
                                           const std::vector<QObject *> &all) {
    constexpr ptrdiff_t mostAlike = 12;
    const std::string type = widget ? publicClassOf(widget) : "";
    if (!widget || type == "QWidget" || type == "QFrame")
      return std::nullopt;
    std::vector<QObject *> alike = all;
    std::erase_if(alike, [&](QObject *one) { return !hasPublicClass(one, type); });
    const ptrdiff_t index = std::ranges::find(alike, widget) - alike.begin();
    if (index >= mostAlike)
      return std::nullopt;
    // The first of the list is not always the nearest, which findChild gives.
    const bool isPlain =
        index == 0 && (alike.size() == 1 || alike[1]->parent() == widget->parent());
    return Subject{.scope = scope,
                   .code = isPlain ? "scope->findChild<" + type + " *>()"
                                   : "scope->findChildren<" + type + " *>().value(" +
                                         std::to_string(index) + ")",
                   .type = type,
                   .header = type,
                   .penalty = alike.size() == 1 ? 0 : 3,
                   .caption = utf8(captionOf(widget).remove(QLatin1Char('&')))};
  }

  void addEntries(int subject, QObject *root, QWidget *holder) {
    for (QAction *action : holder->actions())
      if (!action->objectName().isEmpty() &&
          root->findChild<QAction *>(action->objectName()) == action)
        answers.add(
            subject,
            answers.trait({.aspect = Aspect::Presence,
                           .code = "self->actions().contains(scope->findChild<QAction *>(text))",
                           .words = "holds",
                           .header = "QAction",
                           .text = utf8(action->objectName())}),
            answerOf(true));
  }

  void addLists(int scope, QWidget *holder) {
    const QList<QWidget *> found = holder->findChildren<QWidget *>();
    std::set<std::string> types;
    for (QWidget *widget : found)
      if (!isInnerPart(widget) ||
          (widget->objectName().isEmpty() && qobject_cast<QAbstractButton *>(widget)))
        types.insert(publicClassOf(widget));
    if (types.empty())
      return;
    auto add = [&](const std::string &type, bool isDirect) {
      std::vector<QWidget *> members(found.begin(), found.end());
      std::erase_if(members, [&](QWidget *one) {
        return !hasPublicClass(one, type) || (isDirect && one->parent() != holder);
      });
      const int list =
          rules.addList({.scope = scope,
                         .form = SubjectForm::List,
                         .code = "scope->findChildren<" + type + " *>(" +
                                 (isDirect ? "QString(), Qt::FindDirectChildrenOnly)" : ")"),
                         .type = type,
                         .header = type,
                         .penalty = type == "QDialog" ? -1 : isDirect},
                        members, "!self->isVisible() || self->isWindow()");
      // Any new widget would change the number of these.
      if (type != "QWidget" && type != "QFrame")
        answers.add(list, size, answerOf(members.size()));
    };
    types.insert("QWidget");
    // That a dialog is gone is best said by their number.
    if (holder->isWindow())
      types.insert("QDialog");
    for (const std::string &type : types)
      add(type, false);
    add("QWidget", true);
  }

  SignalCounter &counter;
  Answers &answers;
  RuleAnswers<QWidget> rules;
  std::vector<int> getterTraits;
  std::unordered_set<const QObject *> heldObjects;
  const int exists = answers.trait(
      {.aspect = Aspect::Presence, .code = "self", .type = "QObject", .words = "is there"});
  const int size = answers.trait({.aspect = Aspect::Count, .code = "self.size()"});
};

} // namespace

void answerForQtSubjects(std::span<const HeldObject> held, SignalCounter &counter,
                         Answers &answers) {
  QtSubjects(counter, answers).addHeld(held);
}

} // namespace guimut::probe
