// The widget's colour and font clearly differ.
#ifndef GUIMUT_OPERATORS_MWA_QT_H
#define GUIMUT_OPERATORS_MWA_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/WidgetEffect.h"

#include <QtCore/qpointer.h>
#include <QtGui/qpainter.h>
#include <QtWidgets/qgraphicseffect.h>
#include <QtWidgets/qstyle.h>

#include <utility>

namespace guimut {
namespace qt {

/// Colours a widget that pays no heed to its palette, as under a style sheet.
class Tint : public QGraphicsEffect {
  void draw(QPainter *painter) override {
    // drawSource() would lend the painter to the widget, which may end it.
    QPoint offset;
    const QPixmap source = sourcePixmap(Qt::LogicalCoordinates, &offset, NoPad);
    painter->drawPixmap(offset, source);
    painter->fillRect(sourceBoundingRect(), QColor(255, 0, 200, 200));
  }
};

class RecolouredWidget : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

private:
  /// A top-level window will do too.
  CheckResult readiness() override { return CheckResult::holds(); }

  void onEvent(QObject *watched, QEvent::Type type) override {
    if (watched != widget)
      return;
    if (type == QEvent::PaletteChange || type == QEvent::StyleChange)
      updateSoon();
    checked = checked && type != QEvent::StyleChange;
  }

  CheckResult change(Moment moment) override {
    return moment == Moment::Settled ? checkPixels() : recolour();
  }

  CheckResult recolour() {
    const QColor background(255, 0, 200), foreground(255, 255, 0);
    // A style sheet would put its own back, time and again.
    const bool isFree = !isColoured || !widget->style()->inherits("QStyleSheetStyle");
    if (!isColoured)
      italic = !widget->font().italic();
    isColoured = true;
    if (isFree && widget->palette().color(QPalette::Window) != background) {
      QPalette palette = widget->palette();
      for (const auto role : {QPalette::Window, QPalette::Button, QPalette::Base})
        palette.setColor(role, background);
      for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
        palette.setColor(role, foreground);
      widget->setPalette(palette);
      widget->setAutoFillBackground(true);
    }
    if (isFree && widget->font().italic() != italic) {
      QFont font = widget->font();
      font.setItalic(italic);
      widget->setFont(font);
    }
    const bool hasChanged = widget->palette().color(QPalette::Window) == background ||
                            widget->font().italic() == italic;
    return hasChanged ? CheckResult::holds() : CheckResult::waits();
  }

  CheckResult checkPixels() {
    if (checked)
      return CheckResult::holds();
    if (widget->size().isEmpty())
      return CheckResult::waits();
    if (!showsColour() && !widget->graphicsEffect())
      widget->setGraphicsEffect(new Tint);
    checked = showsColour();
    return checked ? CheckResult::holds() : giveUp("it draws itself in a way that takes no colour");
  }

  /// Qt first sends hidden widgets the events that wait for their showing, which would lay out a
  /// dialog that is not open yet.
  QPixmap grabAlone() const {
    QList<std::pair<QPointer<QWidget>, Qt::WidgetAttribute>> held;
    for (QWidget *other : widget->window()->findChildren<QWidget *>())
      for (const auto pending : {Qt::WA_PendingMoveEvent, Qt::WA_PendingResizeEvent})
        if (!other->isVisible() && other != widget && other->testAttribute(pending)) {
          other->setAttribute(pending, false);
          held.append(std::make_pair(QPointer<QWidget>(other), pending));
        }
    const QPixmap picture = widget->grab(widget->rect() & QRect(0, 0, 2048, 2048));
    for (const auto &each : held)
      if (each.first)
        each.first->setAttribute(each.second);
    return picture;
  }

  /// Whether a tenth of its pixels lean to magenta.
  bool showsColour() const {
    const QImage image = grabAlone().toImage().scaled(32, 32);
    int coloured = 0;
    for (int y = 0; y < image.height(); ++y)
      for (int x = 0; x < image.width(); ++x) {
        const QRgb pixel = image.pixel(x, y);
        coloured += qMin(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 60 ? 1 : 0;
      }
    return coloured > 100;
  }

  bool isColoured = false, italic = true, checked = false;
};

inline void mwa(const Mutation &mutation, Target &target) {
  startWidgetEffect<RecolouredWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
