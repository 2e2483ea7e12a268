// The widget's colour and font clearly differ.
#ifndef GUIMUT_OPERATORS_MWA_QT_H
#define GUIMUT_OPERATORS_MWA_QT_H
#ifndef GUIMUT_CHECK_RUNTIME
#pragma GCC system_header
#endif

#include "../../lib/Toolkits/qt/Runtime/WidgetKeeper.h"

#include <QtGui/qpainter.h>
#include <QtWidgets/qgraphicseffect.h>
#include <QtWidgets/qstyle.h>

namespace guimut {
namespace qt {

/// Colours a widget that pays no heed to its palette, as under a style sheet.
class Wash : public QGraphicsEffect {
  void draw(QPainter *painter) override {
    // drawSource() would lend the painter to the widget, which may end it.
    QPoint offset;
    const QPixmap source = sourcePixmap(Qt::LogicalCoordinates, &offset, NoPad);
    painter->drawPixmap(offset, source);
    painter->fillRect(sourceBoundingRect(), QColor(255, 0, 200, 200));
  }
};

class RecolouredWidget : public WidgetKeeper {
public:
  using WidgetKeeper::WidgetKeeper;

private:
  bool suits() override { return true; }

  void notice(QObject *watched, QEvent::Type type) override {
    if (watched != widget)
      return;
    if (type == QEvent::PaletteChange || type == QEvent::StyleChange)
      enforceSoon();
    checked = checked && type != QEvent::StyleChange;
  }

  void hold() override {
    const QColor ground(255, 0, 200), ink(255, 255, 0);
    // A style sheet would put its own back, time and again.
    const bool isFree = !dressed || !widget->style()->inherits("QStyleSheetStyle");
    if (!dressed)
      italic = !widget->font().italic();
    dressed = true;
    if (isFree && widget->palette().color(QPalette::Window) != ground) {
      QPalette palette = widget->palette();
      for (const auto role : {QPalette::Window, QPalette::Button, QPalette::Base})
        palette.setColor(role, ground);
      for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
        palette.setColor(role, ink);
      widget->setPalette(palette);
      widget->setAutoFillBackground(true);
    }
    if (isFree && widget->font().italic() != italic) {
      QFont font = widget->font();
      font.setItalic(italic);
      widget->setFont(font);
    }
    if (widget->palette().color(QPalette::Window) == ground || widget->font().italic() == italic)
      holds(false);
  }

  void arrange() override {
    if (checked || widget->size().isEmpty())
      return;
    if (!showsColour() && !widget->graphicsEffect())
      widget->setGraphicsEffect(new Wash);
    checked = showsColour();
    if (checked)
      holds(true);
    else
      giveUp("it draws itself in a way that takes no colour");
  }

  /// Whether a tenth of its pixels lean to magenta.
  bool showsColour() const {
    const QImage image =
        widget->grab(widget->rect() & QRect(0, 0, 2048, 2048)).toImage().scaled(32, 32);
    int coloured = 0;
    for (int y = 0; y < image.height(); ++y)
      for (int x = 0; x < image.width(); ++x) {
        const QRgb pixel = image.pixel(x, y);
        coloured += qMin(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 60 ? 1 : 0;
      }
    return coloured > 100;
  }

  bool dressed = false, italic = true, checked = false;
};

inline void mwa(const Mutation &mutation, Target &target) {
  keepWidget<RecolouredWidget>(mutation, target.object);
}

} // namespace qt
} // namespace guimut

#endif
