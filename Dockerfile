FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir --only-binary :all: /source && rm -r /source && useradd --create-home visitor
USER visitor
WORKDIR /home/visitor
EXPOSE 8866
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8866/health')"]
ENTRYPOINT ["fujiwidgets", "serve", "--ip", "0.0.0.0", "--no-browser"]
