filmroom_library(base
  PRIVATE ${Iconv_LIBRARIES})
