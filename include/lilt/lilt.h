// The whole public API of Lilt, a retained 2D scene and animation engine.
#pragma once

#include <lilt/clock.h>
#include <lilt/document.h>
#include <lilt/embed.h>
#include <lilt/error.h>
#include <lilt/event.h>
#include <lilt/export.h>
#include <lilt/frame.h>
#include <lilt/gl.h>
#include <lilt/limits.h>
#include <lilt/motion.h>
#include <lilt/node.h>
#include <lilt/path.h>
#include <lilt/presenter.h>
#include <lilt/query.h>
#include <lilt/recording.h>
#include <lilt/resource.h>
#include <lilt/scene.h>
#include <lilt/style.h>
#include <lilt/svg.h>
#include <lilt/value.h>
#include <lilt/window.h>
