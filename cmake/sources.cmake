# The library's sources. Those that the build writes go into generated/, where the page's build finds them too.
file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.c)
add_custom_target(generated_sources)
