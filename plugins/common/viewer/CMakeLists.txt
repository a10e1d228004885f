# The scripts are joined in this order, so each comes after those that it imports.
set(assets
  page.css viewer.css viewer.html
  dom.js document.js passages.js differences.js marks.js rows.js entities.js chains.js viewer.js
  page.js)
list(TRANSFORM assets PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/assets/)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
add_custom_command(OUTPUT ${embedded} DEPENDS ${assets} embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} "-Dassets=${assets}" -Doutput=${embedded}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)

rimando_add_common(viewer axis.cpp chart.cpp drawing.cpp frame.cpp page.cpp ${embedded}
  LINK rimando-common-tables OpenSSL::Crypto)
