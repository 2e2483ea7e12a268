// The widget changes places with a sibling, and both are fully visible.
#ifndef GUIMUT_OPERATORS_MLWP_QT_H
#define GUIMUT_OPERATORS_MLWP_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/Geometry.h"
#include "../../lib/Toolkits/qt/Runtime/GeometryOverride.h"
#include "../../lib/Toolkits/qt/Runtime/ItemEffect.h"
#include "../../lib/Toolkits/qt/Runtime/LayoutCell.h"
#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

#include <QtWidgets/qtoolbar.h>

namespace guimut {
namespace qt {

class SwappedWidget : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

private:
  /// In reading order.
  bool precedes(const QWidget *other) const {
    const QRect own = widget->geometry(), theirs = other->geometry();
    if (own.bottom() < theirs.top() || theirs.bottom() < own.top())
      return own.top() < theirs.top();
    return own.left() < theirs.left();
  }

  bool hasChangedPlacesWith(const QWidget *other) const {
    return precedes(other) != preceded && isFullyVisible(widget) && isFullyVisible(other);
  }

  bool isExercised(Moment) const override { return partner && partner->isVisible(); }

  CheckResult change(Moment moment) override {
    if (moment != Moment::Settled)
      return CheckResult::waits();

    maintain();
    if (partner && partner->parentWidget() == intendedParent() &&
        (!partner->isVisible() || precedes(partner) != preceded))
      return CheckResult::holds();
    if (!partner && isPaired(mutation, widget))
      return CheckResult::waits();
    restorePlacements();
    std::vector<QWidget *> siblings = siblingsOf(widget);
    siblings.erase(std::remove_if(siblings.begin(), siblings.end(),
                                  [this](const QWidget *sibling) {
                                    return sibling != partner && isPaired(mutation, sibling);
                                  }),
                   siblings.end());
    if (siblings.empty())
      return CheckResult::refused("it has no visible sibling to change places with");
    siblings.resize(std::min<size_t>(siblings.size(), 8));
    for (const auto swap : {&SwappedWidget::swapCells, &SwappedWidget::swapRectangles})
      for (QWidget *sibling : siblings) {
        preceded = precedes(sibling);
        if (!(this->*swap)(sibling))
          continue;
        partner = sibling;
        partner->installEventFilter(this);
        markAsPair(mutation, widget, partner);
        return CheckResult::holds();
      }
    return giveUp("no sibling can change places with it so that both are fully visible");
  }

  bool swapCells(QWidget *sibling) {
    LayoutCell own(widget), theirs(sibling);
    // A field among a form's labels would have no labelForField.
    if (!own || !theirs || own.formRole() != theirs.formRole() ||
        (own.formRole() >= 0 && own.layout != theirs.layout))
      return false;
    const auto swap = [&] {
      QSpacerItem placeholder(0, 0);
      own.exchange(theirs.exchange(own.exchange(&placeholder)));
      finishLayouts(intendedParent());
    };
    swap();
    if (hasChangedPlacesWith(sibling))
      return true;
    swap();
    return false;
  }

  bool swapRectangles(QWidget *sibling) {
    ownPlacement = GeometryOverride(widget);
    partnerPlacement = GeometryOverride(sibling);
    for (const bool slide : {false, true}) {
      sliding = slide;
      if (!sliding && !(takes(widget, sibling->size()) && takes(sibling, widget->size())))
        continue;
      maintain();
      if (hasChangedPlacesWith(sibling))
        return true;
    }
    restorePlacements();
    return false;
  }

  /// Whether the widget is of use at this size. With no layout, sizes are the program's choice.
  bool takes(const QWidget *candidate, const QSize &size) const {
    if (size == candidate->size())
      return true;
    return (intendedParent()->layout() || intendedParent()->inherits("QSplitter")) &&
           !intendedParent()->inherits("QToolBar") &&
           size == size.expandedTo(candidate->minimumSizeHint());
  }

  void maintain() override {
    if (!ownPlacement.widget() || !partnerPlacement.widget() ||
        !partnerPlacement.widget()->isVisible())
      return restorePlacements();
    const QRect own = ownPlacement.requested(), theirs = partnerPlacement.requested();
    ownPlacement.apply(sliding ? slid(own, theirs) : theirs);
    partnerPlacement.apply(sliding ? slid(theirs, own) : own);
  }

  /// Mirrored within the space that the two take up together, at its own size.
  static QRect slid(QRect one, const QRect &other) {
    const QRect both = one | other;
    if (one.right() < other.left() || other.right() < one.left())
      one.moveLeft(both.left() + both.right() - one.right());
    if (one.bottom() < other.top() || other.bottom() < one.top())
      one.moveTop(both.top() + both.bottom() - one.bottom());
    return one;
  }

  void restorePlacements() {
    ownPlacement.restore();
    partnerPlacement.restore();
  }

  QPointer<QWidget> partner;
  GeometryOverride ownPlacement, partnerPlacement;
  bool preceded = false, sliding = false;
};

class SwappedItem : public ItemEffect {
public:
  using ItemEffect::ItemEffect;

private:
  CheckResult change(Moment) override {
    if (!isRowOfItems(container))
      return notInRowOfItems();
    if (!container->actions().contains(action))
      return CheckResult::waits();
    // A tool bar would make new buttons, and the program may hold the old ones.
    if (QToolBar *bar = qobject_cast<QToolBar *>(container)) {
      startWidgetEffect<SwappedWidget>(mutation, bar->widgetForAction(action));
      return CheckResult::waits();
    }
    if (!partner && isPaired(mutation, action))
      return CheckResult::waits();
    if (!partner || !container->actions().contains(partner))
      choosePartner();
    if (!partner) {
      // More items may follow until the container is seen.
      return container->window()->isVisible() || container->parentWidget()
                 ? CheckResult::refused("it has no visible sibling to change places with")
                 : CheckResult::waits();
    }
    if (precedes() == preceded)
      swap(preceded ? action : partner.data(), preceded ? partner.data() : action);
    return CheckResult::holds();
  }

  bool wouldBeSeen() const override {
    return ItemEffect::wouldBeSeen() && partner && partner->isVisible();
  }

  bool precedes() const {
    return container->actions().indexOf(action) < container->actions().indexOf(partner);
  }

  void choosePartner() {
    partner = nullptr;
    const QList<QAction *> actions = container->actions();
    for (int step = 1; !partner && step < actions.size(); ++step)
      for (const int index :
           {int(actions.indexOf(action)) - step, int(actions.indexOf(action)) + step}) {
        QAction *other = actions.value(index);
        if (!partner && other && other->isVisible() && !other->isSeparator() &&
            !isPaired(mutation, other))
          partner = other;
      }
    if (!partner)
      return;
    preceded = precedes();
    markAsPair(mutation, action, partner);
  }

  void swap(QAction *first, QAction *second) {
    QAction *after = container->actions().value(container->actions().indexOf(second) + 1);
    container->insertAction(first, second);
    container->insertAction(after, first);
  }

  QPointer<QAction> partner;
  bool preceded = false;
};

inline void mlwp(const Mutation &mutation, Target &target) {
  if (!startItemEffect<SwappedItem>(mutation, target))
    startWidgetEffect<SwappedWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
