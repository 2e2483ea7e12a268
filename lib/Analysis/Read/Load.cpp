#include "Analysis/Read/Readers.h"
#include "Analysis/Read/TraceBuilder.h"
#include "Protocol/Trace.h"
#include "Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <fstream>

namespace guimut {

/// How long a run is taken to have lasted when its header does not say when it began.
static constexpr int64_t assumedSeconds = 60, longestSeconds = 900;

void findTargets(Trace &trace) {
  llvm::StringMap<unsigned> byName;
  auto findByName = [&](llvm::StringRef name) {
    if (byName.empty())
      for (const auto &[index, widget] : llvm::enumerate(trace.widgets))
        if (const auto [entry, isNew] = byName.try_emplace(widget.name(), index); !isNew)
          entry->second = Trace::root;
    return byName.lookup(name);
  };
  for (TraceStep &step : trace.steps) {
    llvm::StringRef rest = llvm::StringRef(step.event).split(' ').second;
    if (!step.target.empty() || rest.empty())
      continue;
    unsigned target = trace.widgetByPath.lookup(rest);
    for (const llvm::StringRef word : llvm::split(rest, ' ')) {
      target = target ? target : trace.widgetByPath.lookup(word);
      target = target ? target : findByName(word);
    }
    step.target = trace.widgets[target].path;
  }
}

static bool hasExtension(const fs::path &file, llvm::ArrayRef<llvm::StringRef> extensions) {
  return llvm::is_contained(extensions, llvm::StringRef(file.extension().native()).lower());
}

static llvm::Error readXmlFile(std::istream &input, Trace &trace) {
  constexpr size_t mostBytes = traceLimits::mebibytes << 20;
  std::string xml;
  readInPieces(input, [&](llvm::StringRef piece) {
    xml += piece;
    return xml.size() <= mostBytes;
  });
  if (xml.size() > mostBytes)
    return makeError(trace.file.string() + ":1: the file is larger than " +
                     llvm::Twine(traceLimits::mebibytes) + " MiB");
  return readGuitarTrace(xml, trace);
}

static llvm::Error loadTraceFile(const fs::path &file, Unfinished unfinished, TracePart part,
                                 const std::shared_ptr<TraceStorage> &storage, Traces &traces) {
  std::ifstream input(file, std::ios::binary);
  llvm::sys::fs::file_status status;
  if (!input || llvm::sys::fs::status(file.native(), status))
    return makeError("cannot read " + file.string() + ": " + std::strerror(errno));
  auto trace = std::make_shared<Trace>();
  trace->storage = storage;
  trace->file = file;
  trace->ended = llvm::sys::toTimeT(status.getLastModificationTime());
  trace->started = trace->ended - assumedSeconds;
  const bool isXml = hasExtension(file, {".gui", ".sta"}) || input.peek() == '<';
  input.clear();
  if (llvm::Error failure =
          isXml ? readXmlFile(input, *trace) : readJsonTrace(input, unfinished, *trace, part))
    return failure;
  // The file was copied, and so its time says nothing.
  if (trace->ended - trace->started > longestSeconds)
    trace->ended = trace->started + assumedSeconds;
  findTargets(*trace);
  if (!trace->steps.empty())
    traces.push_back(std::move(trace));
  return llvm::Error::success();
}

/// Folders also hold pictures and logs. A trace is told by its extension or by how it begins.
static bool looksLikeTrace(const fs::path &file) {
  if (file.filename().native().starts_with("."))
    return false;
  if (hasExtension(file, {traceFormat::extension, ".ndjson", ".gui", ".sta"}))
    return true;
  char head[256];
  std::ifstream input(file, std::ios::binary);
  input.getline(head, sizeof head);
  return llvm::StringRef(head, input.gcount())
      .contains(std::string("\"") + traceFormat::name + '"');
}

static llvm::Expected<std::vector<fs::path>> listTraceFiles(const fs::path &folder) {
  std::vector<fs::path> files;
  std::error_code problem;
  for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
       entry.increment(problem))
    if (std::error_code dangling; entry->is_regular_file(dangling) && looksLikeTrace(*entry))
      files.push_back(*entry);
  if (problem)
    return makeError("cannot read " + folder.string() + ": " + problem.message());
  llvm::sort(files);
  return files;
}

llvm::Expected<Traces> loadTraces(llvm::ArrayRef<fs::path> paths, Unfinished unfinished,
                                  TracePart part, const std::shared_ptr<TraceStorage> &storage) {
  Traces traces;
  for (const fs::path &path : paths) {
    std::error_code problem;
    const fs::file_type type = fs::status(path, problem).type();
    if (type == fs::file_type::not_found && unfinished == Unfinished::Accept)
      continue;
    llvm::Expected<std::vector<fs::path>> files =
        type == fs::file_type::directory ? listTraceFiles(path) : std::vector{path};
    if (!files)
      return files.takeError();
    if (files->empty() && unfinished == Unfinished::Refuse)
      return makeError(path.string() + ": the folder holds no trace (.jsonl, .GUI or .sta)");
    for (const fs::path &file : *files)
      if (llvm::Error failure = loadTraceFile(file, unfinished, part, storage, traces))
        return failure;
  }
  return traces;
}

} // namespace guimut
