cmake_minimum_required(VERSION 3.20)
project(several_files LANGUAGES C CUDA)
add_executable(program main.cu paint.cu mirror.cu sum.c)
