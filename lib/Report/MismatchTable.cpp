#include "Report/MismatchTable.h"

#include "Report/Wording.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace guimut {

std::string describeConsequences(const Mismatch &mismatch) {
  constexpr size_t mostNamed = 3;
  llvm::MapVector<llvm::StringRef, std::vector<llvm::StringRef>> byWidget;
  for (const Mismatch &consequence : mismatch.consequences)
    byWidget[consequence.widget].push_back(consequence.property);
  std::vector<std::string> named;
  for (const auto &[widget, properties] : byWidget)
    if (named.size() < mostNamed)
      named.push_back(llvm::formatv("{0} ({1}{2})",
                                    widget.empty() ? "test" : widget.substr(widget.rfind('/') + 1),
                                    llvm::join(llvm::ArrayRef(properties).take_front(4), ", "),
                                    properties.size() > 4 ? ", …" : ""));
  if (byWidget.size() > mostNamed)
    named.push_back(llvm::formatv("{0} more", byWidget.size() - mostNamed));
  if (named.empty())
    return "";
  const size_t count = mismatch.consequences.size();
  return llvm::formatv("{0} {1} from it: {2}", count, count == 1 ? "follows" : "follow",
                       llvm::join(named, ", "));
}

/// A long path keeps its window and as many of its last parts as fit.
static std::string fitPath(llvm::StringRef path, size_t columns) {
  const auto [window, inside] = path.split('/');
  llvm::StringRef tail = inside;
  while (path.size() > columns && window.size() + 3 + tail.size() > columns && tail.contains('/'))
    tail = tail.split('/').second;
  return tail == inside ? path.str() : (window + "/…/" + tail).str();
}

static std::string formatTable(llvm::ArrayRef<Mismatch> mismatches, const TextStyle &style) {
  const bool noise = mismatches.front().noise;
  const bool narrow = style.columns > 0 && style.columns < 140;
  TextTable table("rllllrl", {"Rank", "Widget", "Property", "Expected", "Actual", "Entropy",
                              noise ? "Noise because" : "First at"});
  for (const Mismatch &mismatch : mismatches) {
    auto colour = [&](Colour forReal) { return noise ? Colour::Dim : forReal; };
    const auto [expected, actual] = formatValues(mismatch, narrow ? 20 : 32);
    const std::string place =
        llvm::formatv("{0}, step {1}", shortened(mismatch.test, 40), mismatch.step);
    table.addRow({{std::to_string(mismatch.rank), colour(Colour::Plain)},
                  {fitPath(mismatch.widget, narrow ? 36 : 72), colour(Colour::Bold)},
                  {mismatch.property, colour(Colour::Cyan)},
                  {expected, colour(Colour::Green)},
                  {actual, colour(Colour::Red)},
                  {llvm::formatv("{0:F2}", mismatch.entropy), colour(Colour::Plain)},
                  {noise ? mismatch.reason : place, colour(Colour::Plain)}});
    if (!mismatch.consequences.empty())
      table.addRemark(describeConsequences(mismatch));
  }
  return table.render(style);
}

std::string formatMismatches(llvm::ArrayRef<Mismatch> mismatches, const TextStyle &style) {
  const auto real = mismatches.take_until([](const Mismatch &mismatch) { return mismatch.noise; });
  const auto noise = mismatches.drop_front(real.size());
  std::string text = real.empty() ? "" : formatTable(real, style);
  if (!noise.empty())
    text += (real.empty() ? "" : "\n") + style.paint(Colour::Dim, "Noise, which does not count:") +
            "\n" + formatTable(noise, style);
  return text;
}

} // namespace guimut
