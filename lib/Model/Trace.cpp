#include "Model/Trace.h"

#include "Model/Property.h"

#include "llvm/ADT/STLExtras.h"

#include <charconv>

namespace guimut {

double Value::number() const {
  double result = 0;
  const llvm::StringRef digits = text();
  std::from_chars(digits.begin(), digits.end(), result);
  return result;
}

size_t Timeline::changesUntil(unsigned step) const {
  return llvm::partition_point(changes, [&](const Change &change) { return change.step <= step; }) -
         changes.begin();
}

Value Timeline::at(unsigned step) const {
  const size_t count = changesUntil(step);
  return count ? changes[count - 1].value : Value();
}

const Timeline *TraceWidget::timeline(llvm::StringRef property) const {
  const auto found = llvm::partition_point(
      timelines, [&](const Timeline &timeline) { return timeline.property < property; });
  return found != timelines.end() && found->property == property ? &*found : nullptr;
}

Value TraceWidget::at(llvm::StringRef property, unsigned step) const {
  const Timeline *found = timeline(property);
  return found ? found->at(step) : Value();
}

llvm::StringRef TraceWidget::className(unsigned step) const {
  const Value name = at(property::className, step);
  return name.isString() ? name.text().drop_front().drop_back() : "";
}

const TraceWidget *Trace::find(llvm::StringRef path) const {
  const auto found = widgetByPath.find(path);
  return found == widgetByPath.end() ? nullptr : &widgets[found->second];
}

llvm::StringRef parentPath(llvm::StringRef path) {
  const size_t slash = path.rfind('/');
  return path.take_front(slash == llvm::StringRef::npos ? 0 : slash);
}

llvm::StringRef windowPath(llvm::StringRef path) { return path.substr(0, path.find('/', 1)); }

} // namespace guimut
