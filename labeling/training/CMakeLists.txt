add_library(filmroom_film_faults STATIC film_faults.cc simulated_sighting.cc)
add_library(filmroom::film_faults ALIAS filmroom_film_faults)
target_link_libraries(filmroom_film_faults PUBLIC filmroom::formation)
