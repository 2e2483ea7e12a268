#include "Probe/Core/TraceFile.h"

#include "Probe/Core/Text.h"
#include "Probe/Problems.h"
#include "Protocol/Properties.h"
#include "Protocol/Trace.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <unistd.h>

namespace guimut::probe {

static void appendIfSet(std::string &json, const char *name, std::string_view value) {
  if (!value.empty())
    appendMember(json, name, value);
}

static void appendPaths(std::string &json, const char *name,
                        const std::vector<std::string_view> &paths) {
  if (paths.empty())
    return;
  appendKey(json, name) += '[';
  for (const std::string_view path : paths) {
    appendQuoted(json, path);
    json += ',';
  }
  closeWith(json, ']');
}

static void appendWidget(std::string &json, const Widget &before, const Widget &now) {
  if (now == before && now.pixelProperties == before.pixelProperties)
    return;
  appendMember(json += '{', traceField::path, now.path);
  if (now.className != before.className)
    appendIfSet(json, traceField::className, now.className);
  appendKey(json, traceField::properties) += '{';
  now.properties.appendChanges(before.properties, json);
  now.pixelProperties.appendChanges(before.pixelProperties, json);
  closeWith(json, '}');
  json += "},";
}

static void appendDifference(std::string &json, const Snapshot &before, const Snapshot &now) {
  // Most steps add and remove nothing, so only what follows the first such widget is looked up.
  const size_t inPlace =
      std::ranges::mismatch(before, now, {}, &Widget::path, &Widget::path).in1 - before.begin();
  std::unordered_map<std::string_view, const Widget *> unmatched(before.size() - inPlace);
  for (size_t index = inPlace; index < before.size(); ++index)
    unmatched.emplace(before[index].path, &before[index]);
  std::vector<std::string_view> removed, mutated;
  const Widget nothing;
  appendKey(json, traceField::widgets) += '[';
  for (size_t index = 0; index < now.size(); ++index) {
    const Widget &widget = now[index];
    if (index < inPlace) {
      appendWidget(json, before[index], widget);
    } else {
      const auto old = unmatched.extract(widget.path);
      appendWidget(json, old ? *old.mapped() : nothing, widget);
    }
    if (widget.mutated)
      mutated.push_back(widget.path);
  }
  closeWith(json, ']');
  if (!unmatched.empty())
    for (const Widget &widget : before)
      if (unmatched.contains(widget.path))
        removed.push_back(widget.path);
  appendPaths(json, traceField::removed, removed);
  appendPaths(json, traceField::mutated, mutated);
}

/// The file is opened anew each time, because programs close descriptors that they do not know.
static void replaceTail(const std::string &path, off_t offset, std::string_view text) {
  const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  if (file < 0 || pwrite(file, text.data(), text.size(), offset) != std::ssize(text) ||
      ftruncate(file, offset + std::ssize(text)) != 0)
    reportProblem("cannot write a trace", strerror(errno));
  if (file >= 0)
    close(file);
}

TraceFile::TraceFile(std::string toolkit)
    : toolkit(std::move(toolkit)), stem(variable(traceStemVariable)), test(variable(testVariable)) {
}

bool TraceFile::create() {
  const std::string program = program_invocation_short_name;
  // Processes of one name take their ordinals by being the first to make the file.
  for (unsigned ordinal = 0;; ++ordinal) {
    const std::string candidate =
        stem + '.' + program + '.' + std::to_string(ordinal) + traceFormat::extension;
    const int file = open(candidate.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0 && errno == EEXIST)
      continue;
    if (file < 0) {
      reportProblem("cannot write a trace", strerror(errno));
      return false;
    }
    close(file);
    std::string header = "{";
    appendMember(header, traceField::format, traceFormat::name);
    appendKey(header, traceField::version) += std::to_string(traceFormat::version);
    appendMember(header, traceField::encoding, traceFormat::changesEncoding);
    appendIfSet(header, traceField::test, test);
    appendIfSet(header, traceField::process, program + '#' + std::to_string(ordinal));
    appendIfSet(header, traceField::toolkit, toolkit);
    appendMember(header, traceField::hash, traceFormat::hash);
    appendKey(header, traceField::time) += std::to_string(started) + "}\n";
    path = candidate;
    replaceTail(path, 0, header);
    end = std::ssize(header);
    return true;
  }
}

void TraceFile::write(StepHeading newHeading, Snapshot snapshot) {
  if (path.empty() && (snapshot.empty() || !create()))
    return;
  previous = std::move(current);
  current = std::move(snapshot);
  heading = std::move(newHeading);
  ++step;
  lastLineStart = end;
  writeLastLine();
}

void TraceFile::amend(Snapshot snapshot) {
  if (path.empty())
    return;
  current = std::move(snapshot);
  writeLastLine();
}

void TraceFile::redact(const NewSecrets &secrets) {
  std::string text(end, '\0');
  if (path.empty() || !std::ifstream(path).read(text.data(), end) ||
      !redactTrace(text, secrets, pictures))
    return;
  replaceTail(path, 0, text);
  end = std::ssize(text);
  lastLineStart = static_cast<off_t>(text.rfind('\n', text.size() - 2) + 1);
  // The next step must say again what the file has lost, so nothing may equal these values.
  for (Snapshot *snapshot : {&previous, &current})
    for (Widget &widget : *snapshot) {
      Properties unknown;
      for (const char *name : {property::pixels, property::picture})
        if (!widget.pixelProperties.find(name).empty())
          unknown.word(name, "");
      widget.pixelProperties = unknown;
    }
  pixelsAreLost = true;
}

void TraceFile::writeLastLine() {
  pixelsAreLost = false;
  for (const Widget &widget : current)
    if (const std::string_view name =
            widget.owner ? "" : widget.pixelProperties.find(property::picture);
        name.size() > 2)
      pictures.push_back({step, widget.path, std::string(name.substr(1, name.size() - 2))});
  std::string line = "{";
  appendKey(line, traceField::step) += std::to_string(step);
  appendIfSet(line, traceField::event, heading.event);
  appendIfSet(line, traceField::target, heading.target);
  appendIfSet(line, traceField::function, heading.function);
  appendIfSet(line, traceField::at, heading.at);
  appendDifference(line, previous, current);
  line += "}\n";
  replaceTail(path, lastLineStart, line);
  end = lastLineStart + std::ssize(line);
}

} // namespace guimut::probe
