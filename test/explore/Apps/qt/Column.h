// Puts named widgets below one another.
#pragma once

#include <QPushButton>
#include <QVBoxLayout>

template <class Widget> Widget *add(QWidget *parent, const char *name) {
  auto *widget = new Widget;
  if constexpr (std::is_base_of_v<QAbstractButton, Widget>)
    widget->setText(name);
  widget->setObjectName(name);
  (parent->layout() ? parent->layout() : new QVBoxLayout(parent))->addWidget(widget);
  return widget;
}

template <class Listener> QPushButton *addButton(QWidget *parent, const char *name, Listener act) {
  auto *button = add<QPushButton>(parent, name);
  QObject::connect(button, &QPushButton::clicked, act);
  return button;
}
