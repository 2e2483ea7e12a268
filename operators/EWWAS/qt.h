// The window and every widget in it, fonts too, are scaled alike.
#ifndef GUIMUT_OPERATORS_EWWAS_QT_H
#define GUIMUT_OPERATORS_EWWAS_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/FlexibleWindow.h"
#include "../../lib/Toolkits/qt/Runtime/LayoutCell.h"

namespace guimut {
namespace qt {

class ScaledWindow : public FlexibleWindow {
public:
  using FlexibleWindow::FlexibleWindow;

private:
  struct Measures {
    QPointer<QWidget> part;
    QFont font;
    QSize size, hint, minimum, maximum;
  };

  const char *prepare() override {
    // Hidden pages are scaled too. Everything is measured first, as fonts pass to children.
    QList<QWidget *> parts = widget->findChildren<QWidget *>();
    parts.prepend(widget);
    std::vector<Measures> all;
    for (QWidget *part : parts)
      if (part->window() == widget)
        all.push_back(Measures{part, part->font(), part->size(), part->sizeHint(),
                               part->minimumSize(), part->maximumSize()});
    for (const Measures &before : all)
      if (before.part && !scaleFont(before) && before.part->isVisible())
        return "a style sheet fixes the size of a font";
    for (const Measures &before : all) {
      if (!before.part)
        continue;
      scaleSpacing(before.part->layout());
      const QVariant iconSize = before.part->property("iconSize");
      if (iconSize.toSize().isValid() && !inheritsAny(before.part->parent(), {"QToolBar"}))
        before.part->setProperty("iconSize", iconSize.toSize() * factor);
      if (before.part != widget && !isCompound(before.part->parentWidget()))
        scaleLimits(before);
    }
    return nullptr;
  }

  bool scaleFont(const Measures &before) const {
    QWidget *part = before.part;
    const bool inPixels = before.font.pixelSize() > 0;
    const auto sizeOf = [inPixels](const QFont &font) {
      return inPixels ? font.pixelSize() : font.pointSizeF();
    };
    const double wanted = sizeOf(before.font) * factor;
    const auto isScaled = [&] { return qAbs(sizeOf(part->font()) - wanted) <= 0.5; };
    if (isScaled())
      return true;
    QFont font = part->font();
    if (inPixels)
      font.setPixelSize(qMax(1, qRound(wanted)));
    else
      font.setPointSizeF(wanted);
    part->setFont(font);
    if (isScaled())
      return true;
    // Only a style sheet overrules a style sheet. It is either rules or bare declarations.
    QString sheet = part->styleSheet();
    const char *rule = sheet.contains(QLatin1Char('{')) ? " .%3 { font-size: %1%2 }"
                       : sheet.isEmpty()                ? ".%3 { font-size: %1%2 }"
                                                        : "; font-size: %1%2 /* %3 */";
    part->setStyleSheet(sheet.append(QString::fromLatin1(rule)
                                         .arg(qRound(wanted))
                                         .arg(QLatin1String(inPixels ? "px" : "pt"))
                                         .arg(QString::fromLatin1(part->metaObject()->className())
                                                  .replace(QLatin1Char(':'), QLatin1Char('-')))));
    return isScaled();
  }

  void scaleSpacing(QLayout *layout) const {
    if (!isEditable(layout))
      return;
    layout->setContentsMargins(layout->contentsMargins() * factor);
    for (int index = 0; QLayoutItem *item = layout->itemAt(index); ++index) {
      if (QSpacerItem *spacer = item->spacerItem()) {
        const QSize hint = spacer->sizeHint() * factor;
        spacer->changeSize(hint.width(), hint.height(), spacer->sizePolicy().horizontalPolicy(),
                           spacer->sizePolicy().verticalPolicy());
      }
      scaleSpacing(item->layout());
    }
    // Last, because an inner layout without a spacing of its own reports this one's.
    if (layout->spacing() > 0)
      layout->setSpacing(qRound(layout->spacing() * factor));
  }

  /// A size hint is the font's share plus fixed padding. Where a widget had just its hint and
  /// that has not kept up with the font, a limit takes it the rest of the way.
  void scaleLimits(const Measures &before) const {
    QWidget *part = before.part;
    QSize minimum = scaledLimit(before.minimum), maximum = scaledLimit(before.maximum);
    const auto complete = [this](int was, int hinted, int hint, int &least, int &most) {
      const int wanted = qRound(was * factor);
      if (was != hinted || qAbs(hint - wanted) <= wanted / 20)
        return;
      if (hint < wanted)
        least = qMax(least, wanted);
      else if (factor < 1)
        most = qMin(most, wanted);
    };
    if (part->isVisible() && !isQtInternal(part) && partsOf(part).empty()) {
      const QSize hint = part->sizeHint();
      complete(before.size.width(), before.hint.width(), hint.width(), minimum.rwidth(),
               maximum.rwidth());
      complete(before.size.height(), before.hint.height(), hint.height(), minimum.rheight(),
               maximum.rheight());
    }
    if (minimum != before.minimum)
      part->setMinimumSize(minimum);
    if (maximum != before.maximum)
      part->setMaximumSize(maximum);
  }
};

inline void ewwas(const Mutation &mutation, Target &target) {
  startWidgetEffect<ScaledWindow>(mutation, target.object, expansion);
}

inline void rwwas(const Mutation &mutation, Target &target) {
  startWidgetEffect<ScaledWindow>(mutation, target.object, reduction);
}

} // namespace qt
} // namespace guimut

#endif
