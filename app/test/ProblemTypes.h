#pragma once

#include <jsb/sebind.h>

#include "host/Problem.h"

// A problem as js/test/host.js describes it.

template <>
struct sebind::Converter<jsb::StackFrame> {
  static se::Value to(const jsb::StackFrame& frame) {
    return toValue(se::ValueArray{se::Value(frame.function), se::Value(frame.file), se::Value(frame.line),
                                  se::Value(frame.column), se::Value(frame.isAwaiting)});
  }
  static jsb::StackFrame from(const se::Value& value) {
    const auto fields = fromValue<se::ValueArray>(value);
    return {fields.at(0).toString(), fields.at(1).toString(), fields.at(2).toInt32(), fields.at(3).toInt32(),
            fields.at(4).toBoolean()};
  }
};

/// A failure that the library has found by itself has no kind.
template <>
struct sebind::Converter<jsb::Problem> {
  static se::Value to(const jsb::Problem& problem) {
    return object_()
        .value("kind", problem.kind)
        .value("subject", problem.subject)
        .value("message", problem.message)
        .value("frames", problem.frames);
  }
  static jsb::Problem from(const se::Value& value) {
    se::Object& failure = *value.toObject();
    return {fromValue<std::optional<jsb::Problem::Kind>>(failure.get("kind")).value_or(jsb::Problem::Kind::FailedTest),
            failure.get("message").toStringForce(), fromValue<jsb::Stack>(failure.get("frames")),
            fromValue<std::optional<std::string>>(failure.get("subject")).value_or("")};
  }
};
