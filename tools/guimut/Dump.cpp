#include "Command.h"

#include "Analysis/Analysis.h"
#include "Report/Terminal.h"
#include "Support/Error.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace guimut {
namespace {

struct DumpOptions {
  std::vector<std::string> paths;
  std::string properties = "class,visible,enabled,title,text,value,checked";
  std::string steps = "all";
};

void dumpStep(const Trace &trace, unsigned step, llvm::StringRef properties) {
  llvm::outs() << "step " << trace.steps[step].number << ": " << printable(trace.steps[step].event)
               << "\n";
  for (const TraceWidget &widget : trace.widgets) {
    std::string values;
    auto add = [&](llvm::StringRef property) {
      if (const Value value = widget.at(property, step))
        values += (" " + property + "=" + value.text()).str();
    };
    if (properties == "all")
      for (const Timeline &timeline : widget.timelines)
        add(timeline.property);
    else
      llvm::for_each(llvm::split(properties, ','), add);
    if (!values.empty())
      llvm::outs() << "  " << printable(widget.path.str() + ":" + values) << "\n";
  }
}

void warnOfUnknown(llvm::StringRef properties, const Traces &traces) {
  std::set<std::string> known;
  for (const auto &trace : traces)
    for (const TraceWidget &widget : trace->widgets)
      for (const Timeline &timeline : widget.timelines)
        known.emplace(timeline.property);
  for (const llvm::StringRef name : llvm::split(properties, ','))
    if (!known.contains(name.str()))
      llvm::errs() << "guimut: warning: no widget has the property '" << printable(name) << "'"
                   << printable(didYouMean(name, std::vector(known.begin(), known.end()))) << "\n";
}

llvm::Expected<int> dump(const DumpOptions &options) {
  if (options.paths.empty())
    return makeError("dump needs a trace or a folder of them, as guimut record writes");
  const std::vector<fs::path> paths(options.paths.begin(), options.paths.end());
  llvm::Expected<Traces> traces = loadTraces(paths, Unfinished::Refuse);
  if (!traces)
    return traces.takeError();
  if (options.properties != DumpOptions().properties && options.properties != "all")
    warnOfUnknown(options.properties, *traces);
  for (const auto &trace : *traces) {
    llvm::outs() << "test " << printable(llvm::join_items(" ", trace->test, trace->process))
                 << "\n";
    for (unsigned step = 0; step < trace->steps.size(); ++step)
      if (options.steps == "all" || step + 1 == trace->steps.size())
        dumpStep(*trace, step, options.properties);
  }
  return Done;
}

} // namespace

void defineDump(Command &command) {
  auto options = std::make_shared<DumpOptions>();
  command.describe("Print the widgets at each step of a trace, one to a line, for FileCheck",
                   "  guimut record -o traces -- ./login-test\n"
                   "  guimut dump --properties=text,enabled traces | FileCheck login.test");
  command.option("paths", "PATH", options->paths, "Traces, or folders of them");
  command.option("--properties", "LIST", options->properties,
                 "Names between commas, or 'all' (default: " + options->properties + ")");
  command.choice("--steps", {"all", "last"}, options->steps, "Which steps (default: all)");
  command.action = [=](const std::vector<std::string> &) { return dump(*options); };
}

} // namespace guimut
