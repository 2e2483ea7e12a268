#include "Progress.h"

#include "Platform/Process.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

namespace guimut {

static constexpr const char *eraseLine = "\r\x1b[K";

static std::string roughDuration(double seconds) {
  if (seconds < 90)
    return std::to_string(std::lround(std::ceil(seconds))) + " s";
  const long minutes = std::lround(seconds / 60);
  return minutes < 90 ? llvm::formatv("{0} min", minutes).str()
                      : llvm::formatv("{0} h {1} min", minutes / 60, minutes % 60).str();
}

void Progress::endLiveLine() {
  if (!std::exchange(liveLine, "").empty())
    llvm::errs() << eraseLine;
}

void Progress::printLine(const std::string &text) {
  llvm::errs() << (liveLine.empty() ? "" : eraseLine) + text + "\n" + liveLine;
}

void Progress::stage(const std::string &text) {
  const std::lock_guard guard(mutex);
  if (!quiet)
    printLine(printable(text));
}

void Progress::warn(const std::string &text) {
  const std::lock_guard guard(mutex);
  printLine("guimut: " + style.paint(Colour::Yellow, "warning:") + " " + printable(text));
}

void Progress::note(const std::string &text) { stage("guimut: note: " + text); }

void Progress::error(const std::string &text, const std::string &advice) {
  const std::lock_guard guard(mutex);
  printLine("guimut: error: " + llvm::StringRef(text).rtrim('\n').str());
  if (!advice.empty())
    printLine("guimut: note: " + advice);
}

void Progress::filesScanned(size_t done, size_t total) {
  const std::lock_guard guard(mutex);
  if (quiet || style.columns == 0)
    return;
  liveLine = done < total ? llvm::formatv("Scanning: {0} of {1} files", done, total).str() : "";
  llvm::errs() << eraseLine + liveLine;
}

void Progress::showCount(bool isDue) {
  const size_t done = judged.total();
  const double spent = secondsSince(began);
  std::string text = llvm::formatv("[{0}/{1}] {2} killed, {3} not", done, queued, judged.caught(),
                                   judged.missed() + judged.count(Verdict::Equivalent));
  if (done == queued)
    text += ", in " + roughDuration(spent);
  else if (done > 0)
    text += ", about " + roughDuration(spent / done * (queued - done)) + " left";
  if (style.columns > 0 && done < queued) {
    liveLine = shortened(text, style.columns - 1);
    llvm::errs() << eraseLine + liveLine;
  } else if (isDue) {
    llvm::errs() << (liveLine.empty() ? "" : eraseLine) + text + "\n";
    liveLine.clear();
    lastPrinted = std::chrono::steady_clock::now();
  }
}

void Progress::mutantsQueued(size_t count) {
  stage("Testing " + std::to_string(count) + (count == 1 ? " mutant" : " mutants"));
  const std::lock_guard guard(mutex);
  queued = count;
  judged = {};
  began = std::chrono::steady_clock::now();
  if (!quiet)
    showCount(/*isDue=*/false);
}

void Progress::mutantJudged(Verdict verdict) {
  const std::lock_guard guard(mutex);
  judged.add(verdict);
  // The longer a campaign has run, the less often its log needs a line.
  const double pause = std::clamp(secondsSince(began) / 5, 2.0, 60.0);
  if (!quiet)
    showCount(judged.total() == 1 || judged.total() == queued || secondsSince(lastPrinted) > pause);
}

} // namespace guimut
